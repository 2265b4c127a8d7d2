package org.textcoherence.io;

import java.util.Locale;
import org.textcoherence.text.Text;

/** What the text of a record is written in. */
public enum Markup {
  /** Read by {@link Text#of(String)}. */
  PLAIN,
  /** Read by {@link Text#ofMarkdown}. */
  MARKDOWN,
  /** Read by {@link Text#ofHtml}. */
  HTML;

  Text read(String text) {
    return switch (this) {
      case PLAIN -> Text.of(text);
      case MARKDOWN -> Text.ofMarkdown(text);
      case HTML -> Text.ofHtml(text);
    };
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
