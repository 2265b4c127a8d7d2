package org.textcoherence.corenlp;

import edu.stanford.nlp.ling.CoreLabel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Cuts a sentence into pieces that CoreNLP can take, since one long one can exhaust its heap. */
final class SentencePieces {
  static final int MAX_WORDS = 120;

  private static final int MAX_WORD_LENGTH = 100;

  /** The words {@code [start, end)} of a sentence. */
  record Piece(int start, int end) {}

  private SentencePieces() {}

  /** Cuts after a late comma, colon or stop where there is one. No words give no piece. */
  static List<Piece> of(List<String> words) {
    List<Piece> pieces = new ArrayList<>();
    for (int start = 0, end; start < words.size(); start = end) {
      end = words.size() - start <= MAX_WORDS ? words.size() : cut(words, start);
      pieces.add(new Piece(start, end));
    }
    return pieces;
  }

  /** Returns a piece's words as the tokens of a sentence of their own. */
  static List<CoreLabel> labels(List<String> words, Piece piece) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The thread was interrupted");
    }
    List<CoreLabel> labels = new ArrayList<>();
    for (String word : words.subList(piece.start(), piece.end())) {
      String shown = word.substring(0, Math.min(word.length(), MAX_WORD_LENGTH));
      CoreLabel label = CoreLabel.wordFromString(shown);
      label.setOriginalText(shown);
      label.setIndex(labels.size() + 1);
      labels.add(label);
    }
    return labels;
  }

  private static int cut(List<String> words, int start) {
    for (int end = start + MAX_WORDS; end > start + MAX_WORDS / 2; end--) {
      String word = words.get(end - 1);
      if (word.length() == 1 && ",;:.!?".contains(word)) {
        return end;
      }
    }
    return start + MAX_WORDS;
  }
}
