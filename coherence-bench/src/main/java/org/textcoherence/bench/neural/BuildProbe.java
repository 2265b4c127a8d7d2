package org.textcoherence.bench.neural;

import com.google.common.collect.Streams;
import com.google.common.primitives.Floats;
import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.textcoherence.api.Analysis;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;
import org.textcoherence.pipeline.Pipeline;

/**
 * Trains the probe of {@code neural} into the sources of coherence-neural. Arguments: DATA CACHE.
 * Run {@link BuildNeural} afterwards.
 */
public final class BuildProbe {
  private static final String FILE =
      "coherence-neural/src/main/resources/org/textcoherence/neural/internal/evidence/probe.bin";

  /** Against the mean loss, on standardised states. It is chosen on held-out passages. */
  private static final double RIDGE = 0.25;

  private static final double TOLERANCE = 1e-3;

  /** The bias is the weight of a constant, which is large so that the ridge spares it. */
  private static final double CONSTANT = 30;

  private final List<float[]> sound = new ArrayList<>();
  private final List<float[]> foreign = new ArrayList<>();
  private final List<float[]> misplaced = new ArrayList<>();

  private BuildProbe() {}

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    ReadingCache cache = new ReadingCache(Path.of(arguments[1]));
    BuildProbe rows = new BuildProbe();
    try (Pipeline parser = Pipeline.builder().build()) {
      for (ProbeCorpus.Passage passage :
          ProbeCorpus.read(
              data, ShortPassages.read(data, ShortPassages.RESERVED, parser), parser)) {
        rows.add(passage, cache);
      }
    }
    Probe probe = new Probe(Floats.concat(rows.fit(rows.foreign), rows.fit(rows.misplaced)));
    Files.write(Path.of(System.getProperty("coherence.root", "."), FILE), probe.toBytes());
  }

  private void add(ProbeCorpus.Passage passage, ReadingCache cache) {
    List<Analysis> texts =
        Stream.concat(
                Stream.of(passage.text()), passage.copies().stream().map(ProbeCorpus.Copy::text))
            .toList();
    List<ReadText> read = cache.read(texts);
    read.get(0).sentences().forEach(each -> sound.add(each.readout().toArray()));
    Streams.forEachPair(passage.copies().stream(), read.stream().skip(1), this::add);
  }

  private void add(ProbeCorpus.Copy copy, ReadText read) {
    for (ReadSentence sentence : read.sentences()) {
      int source = copy.sources().get(sentence.place());
      int expected = sentence.place() == 0 ? 0 : copy.sources().get(sentence.place() - 1) + 1;
      if (source < 0) {
        foreign.add(sentence.readout().toArray());
      } else if (source != expected && copy.damage() != ProbeCorpus.Damage.INTRUDER) {
        misplaced.add(sentence.readout().toArray());
      }
    }
  }

  /** Returns the weights, and then the bias, that tell these sentences from the sound ones. */
  private float[] fit(List<float[]> faulty) {
    // LIBLINEAR's weights favour the label that it meets first.
    List<float[]> rows = Stream.concat(faulty.stream(), sound.stream()).toList();
    int size = rows.get(0).length;
    double[] means = new double[size];
    double[] spreads = new double[size];
    Feature[][] standardized = new Feature[rows.size()][size + 1];
    for (int unit = 0; unit < size; unit++) {
      int column = unit;
      double[] values = rows.stream().mapToDouble(row -> row[column]).toArray();
      means[unit] = StatUtils.mean(values);
      spreads[unit] = Math.sqrt(StatUtils.variance(values));
    }
    for (int row = 0; row < standardized.length; row++) {
      float[] states = rows.get(row);
      Arrays.setAll(
          standardized[row],
          i -> new FeatureNode(i + 1, i < size ? (states[i] - means[i]) / spreads[i] : CONSTANT));
    }
    Problem problem = new Problem();
    problem.l = rows.size();
    problem.n = size + 1;
    problem.bias = -1;
    problem.x = standardized;
    problem.y =
        IntStream.range(0, rows.size()).mapToDouble(i -> i < faulty.size() ? 1 : 0).toArray();
    Linear.disableDebugOutput();
    double[] learnt =
        Linear.train(
                problem, new Parameter(SolverType.L2R_LR, 1 / (RIDGE * rows.size()), TOLERANCE))
            .getFeatureWeights();
    float[] weights = new float[size + 1];
    double bias = CONSTANT * learnt[size];
    for (int unit = 0; unit < size; unit++) {
      weights[unit] = (float) (learnt[unit] / spreads[unit]);
      bias -= weights[unit] * means[unit];
    }
    weights[size] = (float) bias;
    return weights;
  }
}
