package org.textcoherence.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.hipparchus.stat.correlation.KendallsCorrelation;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.hipparchus.stat.correlation.SpearmansCorrelation;

/**
 * How closely scores follow ratings, from -1 to 1.
 *
 * @param pearson Pearson's r
 * @param spearman Spearman's ρ
 * @param kendall Kendall's τ-b
 * @param count the number of texts or, of a mean over groups, the number of groups
 */
public record Correlation(Estimate pearson, Estimate spearman, Estimate kendall, int count) {
  /** A text's score and its rating. */
  record Point(double score, double rating) {}

  enum Coefficient {
    PEARSON,
    SPEARMAN,
    KENDALL;

    /** Returns NaN unless both the scores and the ratings vary. */
    double of(List<Point> points) {
      if (!varies(points, Point::score) || !varies(points, Point::rating)) {
        return Double.NaN;
      }
      double[] x = points.stream().mapToDouble(Point::score).toArray();
      double[] y = points.stream().mapToDouble(Point::rating).toArray();
      return switch (this) {
        case PEARSON -> new PearsonsCorrelation().correlation(x, y);
        case SPEARMAN -> new SpearmansCorrelation().correlation(x, y);
        case KENDALL -> new KendallsCorrelation().correlation(x, y);
      };
    }
  }

  static Optional<Correlation> overall(List<Point> points) {
    return of(
        points.size(),
        coefficient -> Bootstrap.estimate(points.size(), n -> coefficient.of(drawn(points, n))));
  }

  /** A group whose ratings are all equal is left out. One whose scores are all equal counts 0. */
  static Optional<Correlation> meanOf(Collection<List<Point>> groups) {
    List<List<Point>> usable = groups.stream().filter(g -> varies(g, Point::rating)).toList();
    return of(
        usable.size(),
        coefficient ->
            Bootstrap.mean(
                usable.stream()
                    .mapToDouble(group -> varies(group, Point::score) ? coefficient.of(group) : 0)
                    .toArray()));
  }

  private static Optional<Correlation> of(
      int count, Function<Coefficient, Optional<Estimate>> estimate) {
    List<Estimate> all =
        Arrays.stream(Coefficient.values()).map(estimate).flatMap(Optional::stream).toList();
    return all.size() == Coefficient.values().length
        ? Optional.of(new Correlation(all.get(0), all.get(1), all.get(2), count))
        : Optional.empty();
  }

  private static boolean varies(List<Point> points, ToDoubleFunction<Point> value) {
    return points.stream()
        .anyMatch(point -> value.applyAsDouble(point) != value.applyAsDouble(points.get(0)));
  }

  private static List<Point> drawn(List<Point> points, int[] counts) {
    List<Point> drawn = new ArrayList<>(points.size());
    for (int i = 0; i < counts.length; i++) {
      drawn.addAll(Collections.nCopies(counts[i], points.get(i)));
    }
    return drawn;
  }

  @Override
  public String toString() {
    return "Pearson " + pearson() + ", Spearman " + spearman() + ", Kendall " + kendall();
  }
}
