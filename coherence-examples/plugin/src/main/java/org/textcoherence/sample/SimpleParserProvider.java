package org.textcoherence.sample;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;

/** Provides the parser {@code simple}. */
public final class SimpleParserProvider implements ParserProvider {
  @Override
  public String id() {
    return "simple";
  }

  @Override
  public String description() {
    return "A sample parser that guesses from word lists and word order";
  }

  @Override
  public Parser create(Settings settings) {
    return new SimpleParser();
  }
}
