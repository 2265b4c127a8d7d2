package org.textcoherence.bench.neural;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.textcoherence.bench.data.RealText;

/** Seeded samples. A larger one starts with the smaller one. */
final class Samples {
  private Samples() {}

  static <T> List<T> of(List<T> all, int size) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(1));
    return List.copyOf(shuffled.subList(0, Math.min(size, all.size())));
  }

  /** Cuts a text at the first blank line after so many characters. */
  static RealText opening(RealText text, int characters) {
    int end = text.source().indexOf("\n\n", characters);
    return end < 0 ? text : text.withSource(text.source().substring(0, end));
  }

  static <T> List<List<T>> groups(List<T> all, Function<T, Object> key) {
    return List.copyOf(
        all.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values());
  }
}
