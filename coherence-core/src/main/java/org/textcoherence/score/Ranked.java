package org.textcoherence.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One of several texts, with its score and its place among them.
 *
 * @param <T> what the caller gave as a text
 */
public final class Ranked<T> {
  private final T text;
  private final Score score;
  private final int index;
  private final int rank;

  private Ranked(T text, Score score, int index, int rank) {
    this.text = text;
    this.score = score;
    this.index = index;
    this.rank = rank;
  }

  /**
   * Scores each text once and returns the best first. Ties keep their order, and texts whose score
   * is undefined come last.
   */
  public static <T> List<Ranked<T>> of(List<T> texts, Function<? super T, Score> scoring) {
    List<T> given = List.copyOf(texts);
    List<Score> scores = given.stream().map(scoring).toList();
    List<Ranked<T>> ranking = new ArrayList<>();
    IntStream.range(0, given.size())
        .boxed()
        .sorted(Comparator.comparing(scores::get, Score.BEST_FIRST))
        .forEachOrdered(
            i -> ranking.add(new Ranked<>(given.get(i), scores.get(i), i, ranking.size() + 1)));
    return List.copyOf(ranking);
  }

  /** Returns the text as it was given. */
  public T text() {
    return text;
  }

  /** Returns its score. */
  public Score score() {
    return score;
  }

  /** Returns its index in the list that was given, from 0. */
  public int index() {
    return index;
  }

  /** Returns its place, 1 for the best. */
  public int rank() {
    return rank;
  }

  @Override
  public String toString() {
    return rank + ". " + score + ": " + text;
  }
}
