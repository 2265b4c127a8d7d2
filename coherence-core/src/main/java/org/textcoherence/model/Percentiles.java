package org.textcoherence.model;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.score.Score;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** The scores of a model's reference texts, as quantiles in bands of similar length. */
final class Percentiles {
  static final Percentiles NONE = new Percentiles(new TreeMap<>(), Norm.NONE);

  private static final int FEWEST_TEXTS = 30;
  private static final int QUANTILES = 101;
  private static final double WIDTH_OF_BAND = 1.3;

  /** Rising quantiles by the fewest sentences in their band. */
  private final NavigableMap<Integer, double[]> bands;

  private final Norm norm;

  private Percentiles(NavigableMap<Integer, double[]> bands, Norm norm) {
    this.norm = norm;
    this.bands = bands;
  }

  /** A band ends once it is wide enough and has enough texts, and as many remain. */
  /** Takes defined scores, and the style of each. */
  static Percentiles among(List<Score> reference, List<FeatureVector> styles) {
    Norm norm = Norm.fit(reference.stream().mapToDouble(Score::value).toArray(), styles);
    List<Score> standard =
        Streams.zip(
                reference.stream(),
                styles.stream(),
                (score, style) ->
                    Score.of(norm.standardise(score.value(), style), score.sentences()))
            .toList();
    return new Percentiles(among(standard).bands, norm);
  }

  static Percentiles among(List<Score> reference) {
    List<Score> scores =
        reference.stream()
            .filter(Score::isDefined)
            .sorted(Comparator.comparingInt(Score::sentences))
            .toList();
    NavigableMap<Integer, double[]> bands = new TreeMap<>();
    int start = 0;
    for (int end = FEWEST_TEXTS; end <= scores.size(); end++) {
      int shortest = scores.get(start).sentences();
      if (end == scores.size()
          || (Math.min(end - start, scores.size() - end) >= FEWEST_TEXTS
              && scores.get(end).sentences() > scores.get(end - 1).sentences()
              && scores.get(end).sentences() >= shortest * WIDTH_OF_BAND)) {
        bands.put(shortest, quantiles(scores.subList(start, end)));
        start = end;
      }
    }
    return new Percentiles(bands, Norm.NONE);
  }

  private static double[] quantiles(List<Score> scores) {
    double[] sorted = scores.stream().mapToDouble(Score::value).sorted().toArray();
    return IntStream.range(0, QUANTILES)
        .mapToDouble(q -> sorted[(int) Math.round(q * (sorted.length - 1.0) / (QUANTILES - 1))])
        .toArray();
  }

  boolean isEmpty() {
    return bands.isEmpty();
  }

  Score place(Score score, Supplier<FeatureVector> style) {
    if (bands.isEmpty() || !score.isDefined()) {
      return score;
    }
    double[] quantiles = band(score.sentences());
    double value = norm.readsStyle() ? norm.standardise(score.value(), style.get()) : score.value();
    int lower = (int) Arrays.stream(quantiles).filter(quantile -> quantile < value).count();
    if (lower == 0 || lower == quantiles.length) {
      return score.withPercentile(lower == 0 ? 0 : 100);
    }
    // Halves keep the differences finite for any finite numbers.
    double below = quantiles[lower - 1] / 2;
    double gap = quantiles[lower] / 2 - below;
    double between = gap > 0 ? (value / 2 - below) / gap : 0;
    return score.withPercentile(
        Math.round(1000 * (lower - 1 + between) / (quantiles.length - 1)) / 10.0);
  }

  OptionalDouble median(int sentences) {
    return bands.isEmpty() || norm.readsStyle()
        ? OptionalDouble.empty()
        : OptionalDouble.of(band(sentences)[band(sentences).length / 2]);
  }

  private double[] band(int sentences) {
    return requireNonNull(bands.floorEntry(Math.max(sentences, bands.firstKey()))).getValue();
  }

  void write(BinaryWriter out) {
    out.writeInt(bands.size());
    bands.forEach(
        (shortest, quantiles) -> {
          out.writeInt(shortest).writeInt(quantiles.length);
          Arrays.stream(quantiles).forEach(out::writeDouble);
        });
    out.writeBytes(norm.location().payload()).writeBytes(norm.logScale().payload());
  }

  static Percentiles read(BinaryReader in, int version) {
    NavigableMap<Integer, double[]> bands = new TreeMap<>();
    for (int left = in.readCount(2 * Integer.BYTES); left > 0; left--) {
      int shortest = in.readInt();
      double[] quantiles = new double[in.readCount(Double.BYTES)];
      for (int i = 0; i < quantiles.length; i++) {
        quantiles[i] = in.readDouble();
        if (!Double.isFinite(quantiles[i]) || (i > 0 && quantiles[i] < quantiles[i - 1])) {
          throw in.malformed("its reference scores do not rise");
        }
      }
      if (quantiles.length < 2) {
        throw in.malformed("a band has under two reference scores");
      }
      bands.put(shortest, quantiles);
    }
    return new Percentiles(
        bands,
        version == 1
            ? Norm.NONE
            : new Norm(LinearModel.restore(in.readBytes()), LinearModel.restore(in.readBytes())));
  }
}
