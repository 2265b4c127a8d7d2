package org.textcoherence.corpus;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * The damages that generated text tends to have, and that moving whole sentences never makes. All
 * but {@link #DRIFT} write a sentence anew, and so need a parser.
 */
public enum Lapse implements Damage {
  /** A sentence says a few of the passage's nouns over and over. */
  STUFF,
  /** A sentence's words are put in another order. */
  GARBLE,
  /** The last sentence stops in the middle. */
  CUT,
  /** A sentence gives way to most of the words of an earlier one. */
  ECHO,
  /** The passage ends in sentences of another text. */
  DRIFT;

  private static final int FEWEST_WORDS = 6;
  private static final int KEYWORDS = 2;

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public List<Integer> apply(List<Integer> passage, Stock stock, Random random) {
    List<Integer> worse = new ArrayList<>(passage);
    int size = passage.size();
    if (this == DRIFT) {
      List<Integer> run = stock.foreignRun(random);
      int replaced = Math.min(run.size(), size / 2);
      Collections.copy(worse.subList(size - replaced, size), run.subList(0, replaced));
      return worse;
    }
    int source = this == CUT ? size - 1 : random.nextInt(this == ECHO ? size - 1 : size);
    Sentence sentence = stock.sentence(passage.get(source));
    List<String> words =
        new ArrayList<>(
            Splitter.on(CharMatcher.whitespace())
                .omitEmptyStrings()
                .splitToList(sentence.plainText()));
    if (words.size() >= FEWEST_WORDS) {
      int place = this == ECHO ? source + 1 + random.nextInt(size - 1 - source) : source;
      worse.set(place, stock.write(String.join(" ", reworded(words, sentence, random))));
    }
    return worse;
  }

  private List<String> reworded(List<String> words, Sentence sentence, Random random) {
    switch (this) {
      case STUFF -> {
        List<String> nouns =
            sentence.tokens().stream()
                .filter(token -> token.partOfSpeech().isNoun())
                .map(Token::form)
                .limit(KEYWORDS)
                .toList();
        for (int left = 2 + random.nextInt(2); left > 0; left--) {
          words.addAll(1 + random.nextInt(words.size() - 1), nouns);
        }
      }
      case GARBLE -> Collections.shuffle(words.subList(0, words.size() - 1), random);
      case CUT -> words.subList(3 + random.nextInt(words.size() - 4), words.size()).clear();
      case ECHO -> words.subList(1, words.size() - 1).removeIf(word -> random.nextInt(5) == 0);
      case DRIFT -> {}
    }
    return words;
  }

  /** Returns the id: the name in lower case. */
  @Override
  public String toString() {
    return id();
  }
}
