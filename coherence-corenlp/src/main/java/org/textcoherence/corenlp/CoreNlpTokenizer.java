package org.textcoherence.corenlp;

import edu.stanford.nlp.ling.Word;
import edu.stanford.nlp.process.PTBTokenizer;
import edu.stanford.nlp.process.WordTokenFactory;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** CoreNLP's tokenizer, with offsets that can be trusted and a cost that stays linear. */
final class CoreNlpTokenizer {
  private static final String OPTIONS =
      "invertible=false,ptb3Escaping=false,splitHyphenated=true,splitForwardSlash=true,untokenizable=noneKeep";
  private static final int CHUNK = 5_000;
  private static final int MAX_RUN = 300;

  private CoreNlpTokenizer() {}

  /** Returns the tokens of {@code [start, end)}, with their offsets in the whole text. */
  static List<Word> of(String text, int start, int end) {
    List<Word> words = new ArrayList<>();
    for (int from = start, to; from < end; from = to) {
      to = endOfChunk(text, from, end);
      // The lexer needs a character after the last token to take "Corp." as one.
      StringReader chunk = new StringReader(text.substring(from, to) + " ");
      int covered = from;
      for (Word word : new PTBTokenizer<>(chunk, new WordTokenFactory(), OPTIONS).tokenize()) {
        int first = Math.max(covered, from + word.beginPosition());
        int last = Math.min(to, from + word.endPosition());
        // After an abbreviation the lexer repeats the full stop, which covers no new text.
        if (first < last || word.word().equals(".")) {
          words.add(new Word(word.word(), Math.min(first, last), last));
          covered = last;
        }
      }
    }
    return words;
  }

  /** Some of the lexer's patterns are quadratic, so it gets neither much text nor a long run. */
  private static int endOfChunk(String text, int from, int end) {
    int run = 0;
    for (int i = from; i < end; i++) {
      char c = text.charAt(i);
      run = Character.isWhitespace(c) ? 0 : run + 1;
      boolean full = run == 0 ? i - from >= CHUNK && text.charAt(i - 1) != '.' : run > MAX_RUN;
      if ((full || i - from >= 2 * CHUNK) && !Character.isLowSurrogate(c)) {
        return i;
      }
    }
    return end;
  }
}
