package org.textcoherence.ordering;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.score.Score;

/** An order of sentences, and its score. */
public final class Ordering {
  private final List<Integer> order;
  private final Document document;
  private final Score score;

  private Ordering(Document given, int[] order, Function<Document, Score> scoring) {
    this.order = List.copyOf(Ints.asList(order));
    this.document = given.reorder(this.order);
    this.score = scoring.apply(document);
  }

  /**
   * Searches for the order that scores highest. The sentences come out the same in whatever order
   * they went in.
   */
  public static Ordering best(Document document, Function<Document, Score> scoring) {
    int[] canonical =
        IntStream.range(0, document.size())
            .boxed()
            .sorted(Comparator.comparing(index -> document.sentence(index).text()))
            .mapToInt(index -> index)
            .toArray();
    Document sorted = document.reorder(Ints.asList(canonical));
    int[] best = new Search(sorted.size(), objective(sorted, scoring)).best();
    return new Ordering(document, Arrays.stream(best).map(i -> canonical[i]).toArray(), scoring);
  }

  /**
   * Moves the last sentence to the place that scores highest, and leaves the others in their order.
   * Of equally good places it takes the latest.
   */
  public static Ordering bestPlaceForLast(Document document, Function<Document, Score> scoring) {
    int[] given = IntStream.range(0, document.size()).toArray();
    Incumbent best = new Incumbent(given, objective(document, scoring));
    for (int place = given.length - 2; place >= 0; place--) {
      best.offer(Moves.moved(given, given.length - 1, 1, place));
    }
    return new Ordering(document, best.order(), scoring);
  }

  private static ToDoubleFunction<int[]> objective(
      Document document, Function<Document, Score> scoring) {
    return order ->
        scoring
            .apply(document.reorder(Ints.asList(order)))
            .asOptional()
            .orElse(Double.NEGATIVE_INFINITY);
  }

  /** Returns, for each place, the index that its sentence had when it was given. */
  public List<Integer> order() {
    return order;
  }

  /** Returns the sentences in this order. */
  public List<String> sentences() {
    return document.sentences().stream().map(Sentence::text).toList();
  }

  /** Returns the parsed sentences in this order. */
  public Document document() {
    return document;
  }

  /** Returns the score of the sentences in this order. */
  public Score score() {
    return score;
  }

  /** Returns the sentences in this order, joined by spaces. */
  @Override
  public String toString() {
    return document.toString();
  }
}
