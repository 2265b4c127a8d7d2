package org.textcoherence.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.verdict.Verdict;

/**
 * One of several texts, with its score and its place among them.
 *
 * @param <T> what the caller gave as a text
 */
public final class Ranked<T> {
  /** Rival answers to one request seldom differ in relevance by more than this factor. */
  private static final double RELEVANT = 0.55;

  private final T text;
  private final Merit merit;
  private final int index;
  private final int rank;

  private Ranked(T text, Merit merit, int index, int rank) {
    this.text = text;
    this.merit = merit;
    this.index = index;
    this.rank = rank;
  }

  /**
   * Scores each text once and returns the best first. Ties keep their order, and texts whose score
   * is undefined come last.
   */
  public static <T> List<Ranked<T>> of(List<T> texts, Function<? super T, Score> scoring) {
    return byMerit(
        texts, text -> new Merit(scoring.apply(text), Verdict.of(List.of(), List.of()), 1));
  }

  /**
   * Returns the best first. Texts that pass the verdict come before those that fail. Of each, those
   * that are far less relevant than the most relevant come last, and the rest is by score.
   */
  public static <T> List<Ranked<T>> byMerit(List<T> texts, Function<? super T, Merit> judging) {
    List<T> given = List.copyOf(texts);
    List<Merit> merits = given.stream().map(judging).toList();
    double enough =
        RELEVANT
            * merits.stream()
                .filter(each -> each.verdict().passes())
                .mapToDouble(Merit::relevance)
                .max()
                .orElse(0);
    Comparator<Merit> bestFirst =
        Comparator.comparing((Merit each) -> !each.verdict().passes())
            .thenComparing(each -> each.relevance() < enough)
            .thenComparing(Merit::score, Score.BEST_FIRST);
    List<Ranked<T>> ranking = new ArrayList<>();
    IntStream.range(0, given.size())
        .boxed()
        .sorted(Comparator.comparing(merits::get, bestFirst))
        .forEachOrdered(
            i -> ranking.add(new Ranked<>(given.get(i), merits.get(i), i, ranking.size() + 1)));
    return List.copyOf(ranking);
  }

  /** Returns the text as it was given. */
  public T text() {
    return text;
  }

  /** Returns its score. */
  public Score score() {
    return merit.score();
  }

  /** Returns its verdict. After {@link #of}, which checks nothing, it passes. */
  public Verdict verdict() {
    return merit.verdict();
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
    return rank + ". " + score() + ": " + text;
  }
}
