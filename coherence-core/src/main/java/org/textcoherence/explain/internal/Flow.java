package org.textcoherence.explain.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/**
 * How likely it is that each sentence belongs and that each transition holds. A sentence is named
 * by its position among those that are not blank.
 */
public final class Flow {
  /** Below this strength, a break is likelier than not in spite of the prior. */
  public static final double BREAK_BELOW = 0.1;

  private static final Supplier<LinearModel> WEIGHTS = Suppliers.memoize(Flow::loadWeights);

  /** Keeps a probability strictly between 0 and 1, so that its logarithms are finite. */
  private static final double MAX_LOG_ODDS = 30;

  /**
   * About nine in ten of the fitted transitions are sound. A strength leaves that head start out.
   */
  private static final double PRIOR_LOG_ODDS = StrictMath.log(9);

  private final List<Integer> indices;
  private final double[] fits;
  private final double[] strengths;

  public Flow(Analysis analysis) {
    Cues cues = new Cues(analysis);
    LinearModel weights = WEIGHTS.get();
    boolean bare = analysis.document().size() == 0;
    this.indices = cues.indices();
    this.fits = bare ? new double[0] : fits(cues, weights);
    this.strengths = new double[indices.size()];
    for (int to = 1; to < strengths.length; to++) {
      FeatureVector evidence = bare ? cues.ofGridTransition(to) : cues.ofTransition(to, fits);
      strengths[to] = probability(weights.score(evidence) - PRIOR_LOG_ODDS);
    }
  }

  /** Returns, for each position, the probability under these weights that its sentence belongs. */
  public static double[] fits(Cues cues, LinearModel weights) {
    return IntStream.range(0, cues.indices().size())
        .mapToDouble(at -> probability(weights.score(cues.ofSentence(at))))
        .toArray();
  }

  /** Returns the number of positions. */
  public int size() {
    return indices.size();
  }

  /** Returns the index in the grid of the sentence at a position. */
  public int index(int at) {
    return indices.get(at);
  }

  /** Returns the probability that a sentence belongs. A bare grid has none. */
  public double fit(int at) {
    return fits[at];
  }

  /** Returns the strength of the transition into a position above 0; 0.5 is even evidence. */
  public double strengthInto(int to) {
    return strengths[to];
  }

  private static double probability(double logOdds) {
    return 1 / (1 + StrictMath.exp(-Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, logOdds))));
  }

  private static LinearModel loadWeights() {
    try (InputStream in = Flow.class.getResourceAsStream("flow.tsv")) {
      if (in == null) {
        throw new ConfigurationException(
            "flow.tsv is missing. Keep the resources of coherence-core when you repackage it");
      }
      FeatureVector.Builder weights = FeatureVector.builder();
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split("\t", 2))
          .forEach(fields -> weights.add(fields[0], Double.parseDouble(fields[1])));
      return LinearModel.of(weights.build());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
