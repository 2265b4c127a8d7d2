package org.textcoherence.pipeline;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.Parser;

/** Refuses a parser's output where it breaks the contract. */
final class CheckedParser implements Parser {
  private final Guarded<Parser> parser;

  CheckedParser(Guarded<Parser> parser) {
    this.parser = parser;
  }

  @Override
  public Document parse(String text) {
    Document document = parser.call(stage -> stage.parse(text));
    for (Sentence sentence : document.sentences()) {
      if (!text.startsWith(sentence.text(), sentence.start())) {
        throw parser.broke("a sentence's text is not what stands at offset " + sentence.start());
      }
    }
    return withPromisedLayers(document);
  }

  @Override
  public Document parse(List<String> sentences) {
    Document document = parser.call(stage -> stage.parse(sentences));
    if (document.size() != sentences.size()) {
      throw parser.broke("it made " + document.size() + " sentences out of " + sentences.size());
    }
    return withPromisedLayers(document);
  }

  @Override
  public Set<Layer> provides() {
    return parser.call(Parser::provides);
  }

  private Document withPromisedLayers(Document document) {
    if (!document.layers().containsAll(provides())) {
      throw parser.broke(
          "it promises " + new TreeSet<>(provides()) + " and gave " + document.layers());
    }
    return document;
  }
}
