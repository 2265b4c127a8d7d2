package org.textcoherence.explain.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The words or entities of each sentence, and how far it is to their other occurrences. */
final class Threads {
  private static final int NEVER = Integer.MAX_VALUE;

  private final List<List<Knot>> rows = new ArrayList<>();

  /** Takes, for each sentence, the weight of each of its keys. */
  Threads(Iterable<? extends Map<?, Double>> sentences) {
    Map<Object, Knot> latest = new HashMap<>();
    for (Map<?, Double> sentence : sentences) {
      List<Knot> row = new ArrayList<>(sentence.size());
      for (Map.Entry<?, Double> entry : sentence.entrySet()) {
        Knot knot = new Knot(rows.size(), entry.getValue());
        Knot earlier = latest.put(entry.getKey(), knot);
        if (earlier != null) {
          knot.back = knot.sentence - earlier.sentence;
          earlier.ahead = knot.back;
        }
        row.add(knot);
      }
      rows.add(row);
    }
  }

  double total(int sentence) {
    return sum(sentence, knot -> true);
  }

  /** Returns the weight of what the sentence takes up from at most that many sentences back. */
  double back(int sentence, int reach) {
    return sum(sentence, knot -> knot.back <= reach);
  }

  /** Returns the weight of what the sentence hands on to at most that many sentences ahead. */
  double ahead(int sentence, int reach) {
    return sum(sentence, knot -> knot.ahead <= reach);
  }

  /** Returns the weight of what recurs within reach on either side. */
  double around(int sentence, int reach) {
    return sum(sentence, knot -> Math.min(knot.back, knot.ahead) <= reach);
  }

  /** Returns the heaviest of what recurs within reach on either side. */
  double heaviest(int sentence, int reach) {
    double heaviest = 0;
    for (Knot knot : rows.get(sentence)) {
      if (Math.min(knot.back, knot.ahead) <= reach) {
        heaviest = Math.max(heaviest, knot.weight);
      }
    }
    return heaviest;
  }

  /**
   * Returns the weight of the threads, no longer than reach, that cross into a sentence or past.
   */
  double across(int sentence, int reach) {
    double sum = 0;
    for (int later = sentence; later < Math.min(rows.size(), sentence + reach); later++) {
      int offset = later - sentence;
      sum += sum(later, knot -> knot.back > offset && knot.back <= reach);
    }
    return sum;
  }

  private double sum(int sentence, Predicate<Knot> counts) {
    double sum = 0;
    for (Knot knot : rows.get(sentence)) {
      sum += counts.test(knot) ? knot.weight : 0;
    }
    return sum;
  }

  private static final class Knot {
    final int sentence;
    final double weight;
    int back = NEVER;
    int ahead = NEVER;

    Knot(int sentence, double weight) {
      this.sentence = sentence;
      this.weight = weight;
    }
  }
}
