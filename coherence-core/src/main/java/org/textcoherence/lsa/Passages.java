package org.textcoherence.lsa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A corpus reduced to how often each word occurs in each passage. */
final class Passages {
  private final Map<String, Integer> ids = new HashMap<>();
  private final List<WordCounts> wordsById = new ArrayList<>();
  private final List<int[]> idsByPassage = new ArrayList<>();
  private final List<int[]> countsByPassage = new ArrayList<>();

  void add(List<String> words) {
    SortedMap<Integer, Integer> counts = new TreeMap<>();
    words.forEach(word -> counts.merge(ids.computeIfAbsent(word, this::newId), 1, Integer::sum));
    counts.forEach((id, count) -> wordsById.get(id).addPassage(count));
    idsByPassage.add(counts.keySet().stream().mapToInt(id -> id).toArray());
    countsByPassage.add(counts.values().stream().mapToInt(count -> count).toArray());
  }

  int size() {
    return idsByPassage.size();
  }

  /** Returns the words that link passages and tell them apart, most frequent first. */
  List<WordCounts> informative(Weighting weighting, int limit) {
    return wordsById.stream()
        .filter(word -> word.passages() > 1 && word.weight(weighting, size()) > 0)
        .sorted(
            Comparator.comparingLong(WordCounts::total).reversed().thenComparing(WordCounts::word))
        .limit(limit)
        .toList();
  }

  /** Returns the matrix with a row for each of the words and a column for each passage. */
  SparseMatrix matrix(List<WordCounts> words, Weighting weighting) {
    Map<String, Integer> rowByWord = new HashMap<>();
    words.forEach(word -> rowByWord.put(word.word(), rowByWord.size()));
    int[] rowById =
        wordsById.stream().mapToInt(w -> rowByWord.getOrDefault(w.word(), -1)).toArray();
    double[] weights = words.stream().mapToDouble(w -> w.weight(weighting, size())).toArray();
    SparseMatrix matrix = new SparseMatrix(words.size());
    for (int passage = 0; passage < size(); passage++) {
      int[] present = idsByPassage.get(passage);
      int[] counts = countsByPassage.get(passage);
      int[] kept =
          IntStream.range(0, present.length).filter(i -> rowById[present[i]] >= 0).toArray();
      matrix.addColumn(
          Arrays.stream(kept).map(i -> rowById[present[i]]).toArray(),
          Arrays.stream(kept)
              .mapToDouble(i -> weighting.ofCount(counts[i]) * weights[rowById[present[i]]])
              .toArray());
    }
    return matrix;
  }

  private int newId(String word) {
    wordsById.add(new WordCounts(word));
    return wordsById.size() - 1;
  }
}
