package org.textcoherence.neural.internal.llama;

import static org.textcoherence.neural.internal.onnx.Graph.RUNTIME;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.textcoherence.neural.internal.onnx.ElementType;
import org.textcoherence.neural.internal.onnx.Graph;
import org.textcoherence.neural.internal.onnx.Session;
import org.textcoherence.neural.internal.onnx.TensorInput;

/** A Llama's layers, which turn each token of a tree into a state that predicts the next. */
final class Decoder implements AutoCloseable {
  static final String EMBEDDINGS = "model.embed_tokens.weight";

  /** How deep the probed layers lie, in thirtieths. The middle ones know most of discourse. */
  private static final List<Integer> PROBED = List.of(15, 18);

  private final Architecture shape;
  private final Safetensors weights;
  private final Safetensors.Tensor embeddings;
  private final Session session;

  Decoder(Architecture shape, Safetensors weights, int positions, int threads) {
    this.shape = shape;
    this.weights = weights;
    this.embeddings = weights.find(EMBEDDINGS, shape.vocabulary, shape.hiddenSize);
    this.session =
        new Session(new Layers(shape, weights, positions).all(), weights.folder(), threads);
  }

  States states(PrefixTree tree) {
    int size = tree.size();
    // Rows are looked up here, as the engine would keep a second copy of the whole table.
    float[] embedded = weights.rows(embeddings, tree.tokens());
    float[] all =
        session.run(
            Map.of(
                "embedded", TensorInput.of(embedded, 1, size, shape.hiddenSize),
                "positions", TensorInput.of(tree.positions(), 1, size),
                "mask", TensorInput.of(tree.mask(), 1, 1, size, size),
                "last", TensorInput.of(size - 1),
                "size", TensorInput.of(size)));
    return new States(all, size, shape.hiddenSize);
  }

  @Override
  public void close() {
    session.close();
  }

  /** Writes the graph. */
  private static final class Layers {
    private final Graph graph = new Graph();
    private final Architecture shape;
    private final Safetensors weights;
    private final String cosines;
    private final String sines;

    Layers(Architecture shape, Safetensors weights, int positions) {
      this.shape = shape;
      this.weights = weights;
      this.cosines = rotations(positions, StrictMath::cos);
      this.sines = rotations(positions, StrictMath::sin);
    }

    Graph all() {
      String state = graph.input("embedded", ElementType.FLOAT);
      graph.input("positions", ElementType.INT64);
      graph.input("mask", ElementType.FLOAT);
      graph.input("last", ElementType.INT32);
      graph.input("size", ElementType.INT32);
      List<String> inputs = new ArrayList<>();
      for (int i = 0; i < shape.layers; i++) {
        String layer = "model.layers." + i + ".";
        String normal = normalized(state, layer + "input_layernorm");
        inputs.add(normal);
        state = graph.apply("Add", state, attention(normal, layer + "self_attn."));
        normal = normalized(state, layer + "post_attention_layernorm");
        state = graph.apply("Add", state, feedForward(normal, layer + "mlp."));
      }
      List<String> states = new ArrayList<>(List.of(normalized(state, "model.norm")));
      PROBED.forEach(depth -> states.add(inputs.get(depth * shape.layers / 30)));
      graph.output(graph.apply("Concat", Map.of("axis", 2), states.toArray(String[]::new)));
      return graph;
    }

    private String attention(String state, String name) {
      int all = shape.heads * shape.headSize;
      int shared = shape.keyValueHeads * shape.headSize;
      String mixed =
          graph.firstOf(
              3,
              RUNTIME + "GroupQueryAttention",
              Map.of("num_heads", shape.heads, "kv_num_heads", shape.keyValueHeads),
              rotated(linear(state, name + "q_proj", shape.hiddenSize, all)),
              rotated(linear(state, name + "k_proj", shape.hiddenSize, shared)),
              linear(state, name + "v_proj", shape.hiddenSize, shared),
              "",
              "",
              "last",
              "size",
              "",
              "",
              "",
              "mask");
      return linear(mixed, name + "o_proj", all, shape.hiddenSize);
    }

    private String feedForward(String state, String name) {
      String gate = linear(state, name + "gate_proj", shape.hiddenSize, shape.intermediateSize);
      String up = linear(state, name + "up_proj", shape.hiddenSize, shape.intermediateSize);
      // With this factor, QuickGelu is SiLU in one step.
      String open = graph.apply(RUNTIME + "QuickGelu", Map.of("alpha", 1f), gate);
      return linear(
          graph.apply("Mul", open, up),
          name + "down_proj",
          shape.intermediateSize,
          shape.hiddenSize);
    }

    private String linear(String state, String name, int in, int out) {
      String matrix = weights.addTo(graph, name + ".weight", out, in);
      return graph.apply(RUNTIME + "FusedMatMul", Map.of("transB", 1), state, matrix);
    }

    private String normalized(String state, String name) {
      return graph.apply(
          "SimplifiedLayerNormalization",
          Map.of("axis", -1, "epsilon", shape.epsilon),
          state,
          weights.addTo(graph, name + ".weight", shape.hiddenSize));
    }

    private String rotated(String heads) {
      return graph.apply(RUNTIME + "RotaryEmbedding", heads, "positions", cosines, sines);
    }

    private String rotations(int positions, DoubleUnaryOperator function) {
      int pairs = shape.headSize / 2;
      float[] table = new float[positions * pairs];
      for (int pair = 0; pair < pairs; pair++) {
        double angle = shape.rotation(pair);
        for (int position = 0; position < positions; position++) {
          table[position * pairs + pair] = (float) function.applyAsDouble(position * angle);
        }
      }
      return graph.matrix(positions, pairs, table);
    }
  }
}
