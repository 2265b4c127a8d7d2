package org.textcoherence.pipeline;

import java.util.EnumSet;
import java.util.Set;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.Parser;

/** Stands in where the caller parses. It promises every layer: each document is checked instead. */
final class NoParser implements Parser {
  @Override
  public Document parse(String text) {
    throw new ConfigurationException(
        "This pipeline was built without a parser; give it a parsed Document or a grid");
  }

  @Override
  public Set<Layer> provides() {
    return EnumSet.allOf(Layer.class);
  }

  @Override
  public Set<String> languages() {
    return ANY_LANGUAGE;
  }
}
