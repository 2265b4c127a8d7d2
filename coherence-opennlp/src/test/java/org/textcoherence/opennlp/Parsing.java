package org.textcoherence.opennlp;

import java.util.List;
import java.util.function.Function;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;
import org.textcoherence.spi.Parser;

/** The default parser, and short views of what it finds. */
final class Parsing {
  static final Parser PARSER = new OpenNlpParserProvider().create(Settings.none());

  private Parsing() {}

  static List<String> sentences(Parser parser, String text) {
    return parser.parse(text).sentences().stream().map(Sentence::text).toList();
  }

  static Sentence sentence(String text) {
    return PARSER.parse(List.of(text)).sentence(0);
  }

  static String each(Sentence sentence, Function<Token, Object> view) {
    return String.join(" ", sentence.tokens().stream().map(view).map(String::valueOf).toList());
  }
}
