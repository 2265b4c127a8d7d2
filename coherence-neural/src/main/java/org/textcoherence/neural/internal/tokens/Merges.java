package org.textcoherence.neural.internal.tokens;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Byte-pair encoding's rules: which neighbours join, and in what order. */
final class Merges {
  private static final int GONE = -1;

  private record Rule(int rank, int joined) {}

  private record Candidate(Rule rule, int at) {}

  private final Map<Long, Rule> rules = new HashMap<>();

  /** Adds a rule that yields to all earlier ones. */
  void add(int left, int right, int joined) {
    rules.putIfAbsent(key(left, right), new Rule(rules.size(), joined));
  }

  /** Joins a word's tokens until no rule applies. A queue keeps a huge word from taking n². */
  int[] apply(int[] word) {
    int[] tokens = word.clone();
    int[] next = new int[tokens.length];
    int[] previous = new int[tokens.length];
    Arrays.setAll(next, i -> i + 1);
    Arrays.setAll(previous, i -> i - 1);
    Queue<Candidate> queue =
        new PriorityQueue<>(
            Comparator.comparingInt((Candidate c) -> c.rule().rank())
                .thenComparingInt(Candidate::at));
    for (int at = 0; at < tokens.length; at++) {
      offer(queue, tokens, at, next[at]);
    }
    while (!queue.isEmpty()) {
      Candidate candidate = queue.remove();
      int at = candidate.at();
      int right = next[at];
      if (right < tokens.length
          && candidate.rule().equals(rules.get(key(tokens[at], tokens[right])))) {
        tokens[at] = candidate.rule().joined();
        tokens[right] = GONE;
        next[at] = next[right];
        if (next[at] < tokens.length) {
          previous[next[at]] = at;
        }
        offer(queue, tokens, previous[at], at);
        offer(queue, tokens, at, next[at]);
      }
    }
    return Arrays.stream(tokens).filter(token -> token != GONE).toArray();
  }

  private void offer(Queue<Candidate> queue, int[] tokens, int left, int right) {
    Rule rule =
        left < 0 || right == tokens.length ? null : rules.get(key(tokens[left], tokens[right]));
    if (rule != null) {
      queue.add(new Candidate(rule, left));
    }
  }

  /** The odd factor keeps keys distinct, and spreads them: a Long hashes to its halves' XOR. */
  private static long key(int left, int right) {
    return ((long) left << Integer.SIZE | Integer.toUnsignedLong(right)) * 0x9E3779B97F4A7C15L;
  }
}
