package org.textcoherence.neural.internal.evidence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which tokens merely repeat earlier sentences. A language model finds a copy all but
 * certain, so copies must earn nothing.
 */
final class Copies {
  /** In tokens. What is further back, the language model cannot see. */
  private static final int REACH = 384;

  private final Map<List<Integer>, Integer> lastSeen = new HashMap<>();
  private int position;

  /** Returns whether a token completes a pair of tokens that an earlier sentence has. */
  boolean isCopy(List<Integer> sentence, int token) {
    return token > 0 && lastSeen.containsKey(sentence.subList(token - 1, token + 1));
  }

  /** Moves on past a sentence. */
  void remember(List<Integer> sentence) {
    for (int token = 1; token < sentence.size(); token++) {
      lastSeen.put(sentence.subList(token - 1, token + 1), position + token);
    }
    position += sentence.size();
    lastSeen.values().removeIf(seen -> seen < position - REACH);
  }
}
