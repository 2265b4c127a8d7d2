package org.textcoherence.corenlp;

import java.util.List;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;

/** The parser {@code corenlp}: CoreNLP's tokenizer, tagger, lemmas and neural dependencies. */
public final class CoreNlpParserProvider implements ParserProvider {
  /** Creates the provider. */
  public CoreNlpParserProvider() {}

  @Override
  public String id() {
    return "corenlp";
  }

  @Override
  public String description() {
    return "Stanford CoreNLP's tagger and neural dependency parser (GPL)";
  }

  @Override
  public Parser create(Settings settings) {
    // A method reference would link CoreNLP's classes before the check.
    return Installation.load(
        List.of(Installation.TAGGER, Installation.PARSER), () -> new CoreNlpParser());
  }
}
