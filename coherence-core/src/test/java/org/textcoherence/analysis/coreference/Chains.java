package org.textcoherence.analysis.coreference;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Token;
import org.textcoherence.spi.CoreferenceResolver;

/** Shows entities as {@code name: first mention | second mention}. */
final class Chains {
  private Chains() {}

  static List<String> of(CoreferenceResolver resolver, Document document) {
    return resolver.resolve(document).stream()
        .map(
            entity ->
                entity.mentions().stream()
                    .map(mention -> words(document, mention))
                    .collect(joining(" | ", entity.name() + ": ", "")))
        .toList();
  }

  private static String words(Document document, Mention mention) {
    List<Token> tokens = document.sentence(mention.sentence()).tokens();
    return tokens.subList(mention.start(), mention.end()).stream()
        .map(Token::form)
        .collect(joining(" "));
  }
}
