package org.textcoherence.opennlp.internal;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Document;
import org.textcoherence.spi.Parser;

/** Waits for the bundled models only at the first text, so that they load while the rest starts. */
public final class DeferredParser implements Parser {
  private final Function<Models, Parser> factory;

  /** Threads that race to set this make equal parsers. */
  private volatile @Nullable Parser parser;

  /** Starts to load the models, unless they are loaded. */
  public DeferredParser(Function<Models, Parser> factory) {
    this.factory = factory;
    Models.loadAhead();
  }

  @Override
  public Document parse(String text) {
    return parser().parse(text);
  }

  @Override
  public Document parse(List<String> sentences) {
    return parser().parse(sentences);
  }

  private Parser parser() {
    Parser made = parser;
    if (made == null) {
      made = factory.apply(Models.bundled());
      parser = made;
    }
    return made;
  }
}
