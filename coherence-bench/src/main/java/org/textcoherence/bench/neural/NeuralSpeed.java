package org.textcoherence.bench.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Ints;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.neural.internal.ModelFolder;
import org.textcoherence.neural.internal.hub.Hub;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.neural.internal.llama.Continuation;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.Likelihoods;
import org.textcoherence.neural.internal.llama.Softmax;

/**
 * Times the forward pass against {@code transformers} on PyTorch, in turns and on the same tokens.
 * Arguments: DATA PYTHON, an interpreter that has both.
 */
public final class NeuralSpeed {
  private static final String SCRIPT = "coherence-neural/src/test/python/reference.py";
  private static final int ROUNDS = 7;

  private NeuralSpeed() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 2) {
      throw new InvalidInputException("Give the data folder, and a Python that has transformers");
    }
    String book = Prose.read(DataFolder.fromArguments(arguments), "fiction").get(0).text();
    Path folder =
        ModelFolder.find(Repository.DEFAULT.name(), Hub.of(System.getenv()), (t, d, n) -> {})
            .path();
    String script = Path.of(System.getProperty("coherence.root", "."), SCRIPT).toString();
    Table.header("Threads", "Tokens a pass", "Ours, a second", "PyTorch", "Ratio", "Largest gap");
    for (int threads : new int[] {1, Runtime.getRuntime().availableProcessors()}) {
      Process python =
          new ProcessBuilder(arguments[1], script, folder.toString(), Integer.toString(threads))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      try (LanguageModel model = new LanguageModel(folder, threads);
          Writer questions = python.outputWriter(UTF_8);
          BufferedReader answers = python.inputReader(UTF_8)) {
        int[] tokens = model.encode(book);
        for (int length : new int[] {96, model.window() - 1}) {
          Table.row(threads, length, race(model, tokens, length, questions, answers));
        }
      }
    }
  }

  /** The first round only warms up. Of the others, medians are reported. */
  private static List<String> race(
      LanguageModel model, int[] book, int length, Writer questions, BufferedReader answers)
      throws IOException {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    double gap = 0;
    int[] start = {model.startToken()};
    for (int round = 0; round <= ROUNDS; round++) {
      int[] tokens = Arrays.copyOfRange(book, round * length, (round + 1) * length);
      long began = System.nanoTime();
      Likelihoods read =
          model.read(List.of(new Continuation(start, tokens)), Softmax.FULL, done -> {}).get(0);
      long between = System.nanoTime();
      questions.append(Arrays.toString(Ints.concat(start, tokens))).append('\n').flush();
      String answer = answers.readLine();
      long ended = System.nanoTime();
      if (answer == null) {
        throw new InvalidInputException("Python gave no answer; install torch and transformers");
      }
      double[] expected = new ObjectMapper().readValue(answer, double[].class);
      for (int i = 0; i < length; i++) {
        gap = Math.max(gap, Math.abs(expected[i] - read.logProbability(i)));
      }
      if (round > 0) {
        ours.add(1e9 * length / (between - began));
        theirs.add(1e9 * length / (ended - between));
        ratios.add((double) (ended - between) / (between - began));
      }
    }
    return List.of(
        Table.number(Quantiles.median().compute(ours), 0),
        Table.number(Quantiles.median().compute(theirs), 0),
        Table.number(Quantiles.median().compute(ratios), 2),
        Table.number(gap, 5));
  }
}
