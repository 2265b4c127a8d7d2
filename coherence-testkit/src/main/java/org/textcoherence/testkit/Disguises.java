package org.textcoherence.testkit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Changes to a document that a stage must not notice. */
final class Disguises {
  static final String IGNORE_POSITIONS =
      "The result changed with the sentences' offsets or paragraphs, which give a reordered text's"
          + " original order away. Go by the sentences' indices alone.";

  private Disguises() {}

  static String declareLayers(Set<Layer> needs) {
    return "The stage reads a layer that it does not declare. Add that layer to needs(), which is "
        + needs.stream().sorted().toList()
        + ".";
  }

  /** Returns the same sentences as if they had been taken from a text that ran backwards. */
  static Document moved(Document document) {
    int end = document.sentences().stream().mapToInt(Sentence::end).max().orElse(0) + 7;
    List<Sentence> moved = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      int paragraph = document.size() - moved.size();
      moved.add(
          sentence.startingAt(end - sentence.end()).inParagraph(paragraph).inSection(paragraph));
    }
    return document.withSentences(moved);
  }

  /** Returns the document as a parser that gives only words and these layers would. */
  static Document withOnly(Set<Layer> layers, Document document) {
    Set<Layer> kept = EnumSet.of(Layer.WORDS);
    kept.addAll(layers);
    return Document.of(document.sentences().stream().map(s -> withOnly(kept, s)).toList(), kept);
  }

  /** Returns the analysis' entities and roles over a disguise of its document. */
  static Analysis over(Document disguise, Analysis analysis) {
    return Analysis.of(
        disguise,
        analysis.entities(),
        IntStream.range(0, disguise.size()).mapToObj(analysis::roles).toList());
  }

  private static Sentence withOnly(Set<Layer> layers, Sentence sentence) {
    List<Token> tokens = sentence.tokens().stream().map(t -> withOnly(layers, t)).toList();
    return Sentence.of(sentence.text(), sentence.start(), tokens)
        .withPlainText(sentence.plainText())
        .inParagraph(sentence.paragraph())
        .withChainMarks(layers.contains(Layer.CHAINS) ? sentence.chainMarks() : List.of());
  }

  private static Token withOnly(Set<Layer> layers, Token token) {
    Token.Builder bare = Token.builder(token.form(), token.start(), token.end());
    if (layers.contains(Layer.TAGS)) {
      bare.partOfSpeech(token.partOfSpeech()).tag(token.tag()).features(token.features());
    }
    if (layers.contains(Layer.LEMMAS)) {
      bare.lemma(token.lemma());
    }
    if (layers.contains(Layer.TREES)) {
      bare.dependency(token.head(), token.relation());
    }
    return bare.build();
  }
}
