package org.textcoherence.analysis.features.health;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.SentenceEmbedding;

/** A sentence's words, and pairs of them, as sets of hashes. */
final class WordHashes {
  /** Up to this many hashes, comparing them is quicker than sorting them. */
  private static final int MOST_COMPARED = 100;

  private WordHashes() {}

  static int[] words(Sentence sentence) {
    return of(sentence, SentenceEmbedding::isWord, token -> token.lowerForm().hashCode());
  }

  static int[] of(Sentence sentence, Predicate<Token> wanted, ToIntFunction<Token> hash) {
    int[] hashes = new int[sentence.size()];
    int count = 0;
    for (Token token : sentence.tokens()) {
      if (wanted.test(token)) {
        hashes[count++] = hash.applyAsInt(token);
      }
    }
    return Arrays.copyOf(hashes, count);
  }

  /** Returns each word with the one before it, and the first with the start. */
  static int[] pairs(int[] words) {
    int[] pairs = new int[words.length];
    Arrays.setAll(pairs, i -> HashedWeights.combine(i == 0 ? 0 : words[i - 1], words[i]));
    return pairs;
  }

  static int[] sortedSet(int[] hashes) {
    int[] sorted = hashes.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int hash : sorted) {
      if (count == 0 || hash != sorted[count - 1]) {
        sorted[count++] = hash;
      }
    }
    return count == sorted.length ? sorted : Arrays.copyOf(sorted, count);
  }

  /** Counts the hashes that an earlier one equals. */
  static int repeats(int[] hashes) {
    if (hashes.length > MOST_COMPARED) {
      return hashes.length - sortedSet(hashes).length;
    }
    int repeats = 0;
    long seen = 0;
    for (int i = 0; i < hashes.length; i++) {
      long bit = 1L << hashes[i];
      if ((seen & bit) != 0 && Ints.indexOf(hashes, hashes[i]) < i) {
        repeats++;
      }
      seen |= bit;
    }
    return repeats;
  }

  /** Counts what two sorted sets share. */
  static int shared(int[] one, int[] other) {
    int shared = 0;
    for (int i = 0, j = 0; i < one.length && j < other.length; ) {
      int order = Integer.compare(one[i], other[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared;
  }

  /** Returns the share of two sorted sets that is in both. It stays well under 1 for tiny ones. */
  static float likeness(int[] one, int[] other) {
    return 2f * shared(one, other) / (one.length + other.length + 2);
  }
}
