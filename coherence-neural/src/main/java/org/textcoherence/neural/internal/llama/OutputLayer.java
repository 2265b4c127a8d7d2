package org.textcoherence.neural.internal.llama;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.textcoherence.neural.internal.onnx.ElementType;
import org.textcoherence.neural.internal.onnx.Graph;
import org.textcoherence.neural.internal.onnx.Session;
import org.textcoherence.neural.internal.onnx.TensorInput;

/** A Llama's last step, from a state to the probability of each next token. */
final class OutputLayer implements AutoCloseable {
  /** A state has a logit for the whole vocabulary, so only so many are held at once. */
  private static final int STATES_AT_ONCE = 96;

  /** A token whose probability is wanted after a node of the tree. */
  record Target(int node, int token) {}

  private final int hiddenSize;
  private final Session session;

  OutputLayer(Architecture shape, Safetensors weights, int threads) {
    hiddenSize = shape.hiddenSize;
    Graph graph = new Graph();
    String name = shape.tiedEmbeddings ? Decoder.EMBEDDINGS : "lm_head.weight";
    String logits =
        graph.apply(
            "Gemm",
            Map.of("transB", 1),
            graph.input("states", ElementType.FLOAT),
            weights.addTo(graph, name, shape.vocabulary, hiddenSize));
    String all = graph.apply("LogSoftmax", logits);
    graph.output(graph.apply("GatherND", all, graph.input("cells", ElementType.INT64)));
    session = new Session(graph, weights.folder(), threads);
  }

  /** Returns the log-probability of each target, given the state of each node. */
  float[] logProbabilities(float[] states, List<Target> targets) {
    int[] nodes = targets.stream().mapToInt(Target::node).distinct().sorted().toArray();
    int[] rowOfNode = new int[states.length / hiddenSize];
    for (int row = 0; row < nodes.length; row++) {
      rowOfNode[nodes[row]] = row;
    }
    float[] answers = new float[targets.size()];
    int slices = (nodes.length + STATES_AT_ONCE - 1) / STATES_AT_ONCE;
    for (int slice = 0; slice < slices; slice++) {
      int from = slice * nodes.length / slices;
      int to = (slice + 1) * nodes.length / slices;
      float[] rows = new float[(to - from) * hiddenSize];
      for (int row = from; row < to; row++) {
        System.arraycopy(
            states, nodes[row] * hiddenSize, rows, (row - from) * hiddenSize, hiddenSize);
      }
      int[] rowOf = targets.stream().mapToInt(q -> rowOfNode[q.node()] - from).toArray();
      int[] asked =
          IntStream.range(0, rowOf.length)
              .filter(q -> rowOf[q] >= 0 && rowOf[q] < to - from)
              .toArray();
      long[] cells =
          IntStream.of(asked)
              .boxed()
              .flatMapToLong(q -> LongStream.of(rowOf[q], targets.get(q).token()))
              .toArray();
      float[] found =
          session.run(
              Map.of(
                  "states",
                  TensorInput.of(rows, to - from, hiddenSize),
                  "cells",
                  TensorInput.of(cells, asked.length, 2)));
      for (int i = 0; i < asked.length; i++) {
        answers[asked[i]] = found[i];
      }
    }
    return answers;
  }

  @Override
  public void close() {
    session.close();
  }
}
