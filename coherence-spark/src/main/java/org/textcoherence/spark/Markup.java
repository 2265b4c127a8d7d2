package org.textcoherence.spark;

import java.util.Locale;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.text.Text;

/** What a column of texts is written in. */
enum Markup {
  PLAIN,
  MARKDOWN,
  HTML;

  static Markup named(String name) {
    try {
      return valueOf(name.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException(
          "There is no markup '" + name + "'. Choose plain, markdown or html", e);
    }
  }

  Text read(String text) {
    return switch (this) {
      case PLAIN -> Text.of(text);
      case MARKDOWN -> Text.ofMarkdown(text);
      case HTML -> Text.ofHtml(text);
    };
  }
}
