package org.textcoherence.neural.internal.llama;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.textcoherence.neural.internal.onnx.ElementType;
import org.textcoherence.neural.internal.onnx.Graph;
import org.textcoherence.neural.internal.onnx.Session;
import org.textcoherence.neural.internal.onnx.TensorInput;

/** A Llama's last step, from a state to the probability of each next token. */
final class OutputLayer implements AutoCloseable {
  /** A state has a logit for each token, so only so many are held at once. */
  private static final int STATES_AT_ONCE = 96;

  /** A token whose probability is wanted after a node of the tree. */
  record Target(int node, int token) {}

  private final int hiddenSize;
  private final int listed;
  private final Safetensors weights;
  private final Safetensors.Tensor matrix;
  private final Session session;

  OutputLayer(Architecture shape, Safetensors weights, Softmax softmax, int threads) {
    this.weights = weights;
    hiddenSize = shape.hiddenSize;
    listed = Math.min(softmax.tokens, shape.vocabulary);
    String name = shape.tiedEmbeddings ? Decoder.EMBEDDINGS : "lm_head.weight";
    matrix = weights.find(name, shape.vocabulary, hiddenSize);
    Graph graph = new Graph();
    String logits =
        graph.apply(
            "Gemm",
            Map.of("transB", 1),
            graph.input("states", ElementType.FLOAT),
            weights.addTo(graph, matrix.firstRows(listed)));
    // Any logit less its log-probability is the normaliser, and LogSoftmax is the fast operator.
    String first = graph.input("first", ElementType.INT32);
    Map<String, Number> column = Map.of("axis", 1);
    graph.output(
        graph.apply(
            "Sub",
            graph.apply("Gather", column, logits, first),
            graph.apply("Gather", column, graph.apply("LogSoftmax", logits), first)));
    session = new Session(graph, weights.folder(), threads);
  }

  /** Returns the log-probability of each target. */
  float[] logProbabilities(States states, List<Target> targets) {
    int[] nodes = targets.stream().mapToInt(Target::node).distinct().sorted().toArray();
    float[] normalizers = normalizers(states, nodes);
    float[] rows = weights.rows(matrix, targets.stream().mapToInt(Target::token).toArray());
    float[] answers = new float[targets.size()];
    for (int i = 0; i < answers.length; i++) {
      Target target = targets.get(i);
      float[] state = states.last(target.node());
      double odds = -normalizers[Arrays.binarySearch(nodes, target.node())];
      for (int unit = 0; unit < hiddenSize; unit++) {
        odds += (double) state[unit] * rows[i * hiddenSize + unit];
      }
      answers[i] =
          (float) (target.token() < listed ? odds : -StrictMath.log1p(StrictMath.exp(-odds)));
    }
    return answers;
  }

  /** Returns, for each node, the logarithm of the sum of the listed tokens' exponentials. */
  private float[] normalizers(States states, int[] nodes) {
    float[] all = new float[nodes.length];
    int slices = (nodes.length + STATES_AT_ONCE - 1) / STATES_AT_ONCE;
    for (int slice = 0; slice < slices; slice++) {
      int from = slice * nodes.length / slices;
      int count = (slice + 1) * nodes.length / slices - from;
      float[] rows = new float[count * hiddenSize];
      for (int row = 0; row < count; row++) {
        System.arraycopy(states.last(nodes[from + row]), 0, rows, row * hiddenSize, hiddenSize);
      }
      float[] found =
          session.run(
              Map.of(
                  "states", TensorInput.of(rows, count, hiddenSize), "first", TensorInput.of(0)));
      System.arraycopy(found, 0, all, from, count);
    }
    return all;
  }

  @Override
  public void close() {
    session.close();
  }
}
