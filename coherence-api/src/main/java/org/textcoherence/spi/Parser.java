package org.textcoherence.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Turns text into sentences of tokens in Universal Dependencies v2. */
public interface Parser extends Stage {
  /**
   * Splits and parses any text. A blank text has no sentences, and an overlong sentence is parsed
   * in pieces. Offsets point into {@code text}.
   */
  Document parse(String text);

  /**
   * Parses sentences that are already split, and returns exactly one for each, even for a blank
   * one. Offsets point into the sentences joined by single spaces. By default each goes through
   * {@link #parse(String)}, and any pieces are joined again.
   */
  default Document parse(List<String> sentences) {
    List<Sentence> parsed = new ArrayList<>();
    int offset = 0;
    for (String text : sentences) {
      parsed.add(joined(text, parse(text)).startingAt(offset));
      offset += text.length() + 1;
    }
    return Document.of(parsed, provides());
  }

  /** Returns the layers of every parsed document: by default words, tags, lemmas and trees. */
  default Set<Layer> provides() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);
  }

  @Override
  default Set<Layer> needs() {
    return Set.of();
  }

  private static Sentence joined(String text, Document pieces) {
    List<Token> tokens = new ArrayList<>();
    List<ChainMark> marks = new ArrayList<>();
    for (Sentence piece : pieces.sentences()) {
      int shift = tokens.size();
      for (Token token : piece.tokens()) {
        int head = token.head() == Token.ROOT ? Token.ROOT : token.head() + shift;
        tokens.add(token.toBuilder().dependency(head, token.relation()).build());
      }
      for (ChainMark mark : piece.chainMarks()) {
        marks.add(
            new ChainMark(
                mark.chain(), mark.start() + shift, mark.end() + shift, mark.head() + shift));
      }
    }
    return Sentence.of(text, 0, tokens).withChainMarks(marks);
  }
}
