package org.textcoherence.bench.paper;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Recovers the order in which a copy has a text's sentences. Only letters and digits are compared,
 * since the authors' parser tokenised and split each copy afresh.
 */
final class Permutations {
  private Permutations() {}

  /** Returns the sentences' indices in the copy's order, or nothing if it lacks one. */
  static Optional<List<Integer>> recover(List<String> original, List<String> copy) {
    List<String> sentences = original.stream().map(Permutations::letters).toList();
    StringBuilder unclaimed = new StringBuilder(letters(String.join("", copy)));
    int[] starts = new int[sentences.size()];
    // The longest go first, since a short sentence may also occur inside a long one.
    for (int i : sorted(sentences.stream().mapToInt(each -> -each.length()).toArray())) {
      int length = sentences.get(i).length();
      starts[i] = unclaimed.indexOf(sentences.get(i));
      if (starts[i] < 0) {
        return Optional.empty();
      }
      unclaimed.replace(starts[i], starts[i] + length, " ".repeat(length));
    }
    return Optional.of(sorted(starts));
  }

  private static List<Integer> sorted(int[] keys) {
    return IntStream.range(0, keys.length).boxed().sorted(comparingInt(i -> keys[i])).toList();
  }

  private static String letters(String text) {
    return text.replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
