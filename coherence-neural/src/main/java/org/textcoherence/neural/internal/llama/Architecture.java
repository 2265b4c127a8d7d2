package org.textcoherence.neural.internal.llama;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.textcoherence.api.ConfigurationException;

/** The shape of a Llama, as its {@code config.json} gives it. */
public final class Architecture {
  final int layers;
  final int hiddenSize;
  final int intermediateSize;
  final int heads;
  final int keyValueHeads;
  final int headSize;
  final int vocabulary;
  final int positions;
  final int startToken;
  final float epsilon;
  final boolean tiedEmbeddings;

  private final Path file;
  private final JsonNode config;
  private final JsonNode rope;

  private Architecture(Path file) {
    this.file = file;
    config = ModelJson.read(file);
    rope = config.path(config.hasNonNull("rope_parameters") ? "rope_parameters" : "rope_scaling");
    expect("model_type", config.path("model_type").asText("none"), "llama");
    expect("hidden_act", config.path("hidden_act").asText("silu"), "silu");
    expect("attention_bias", config.path("attention_bias").asText("false"), "false");
    expect("mlp_bias", config.path("mlp_bias").asText("false"), "false");
    expect("rope_type", ropeType(), "default", "llama3");
    expect(
        "quantization_config",
        config.path("quantization_config").path("quant_method").asText("none"),
        "none");
    layers = size("num_hidden_layers", 0);
    hiddenSize = size("hidden_size", 0);
    intermediateSize = size("intermediate_size", 0);
    heads = size("num_attention_heads", 0);
    keyValueHeads = size("num_key_value_heads", heads);
    headSize = size("head_dim", hiddenSize / heads);
    vocabulary = size("vocab_size", 0);
    positions = size("max_position_embeddings", 2048);
    startToken = config.path("bos_token_id").asInt(1);
    epsilon = (float) config.path("rms_norm_eps").asDouble(1e-6);
    tiedEmbeddings = config.path("tie_word_embeddings").asBoolean();
  }

  /**
   * Reads a {@code config.json}.
   *
   * @throws ConfigurationException if it describes anything but a Llama
   */
  public static Architecture read(Path file) {
    return new Architecture(file);
  }

  /** Returns the angle by which each position turns one pair of a head's elements. */
  double rotation(int pair) {
    double base = rope.path("rope_theta").asDouble(config.path("rope_theta").asDouble(10_000));
    double angle = StrictMath.pow(base, -2.0 * pair / headSize);
    if (!ropeType().equals("llama3")) {
      return angle;
    }
    // Llama 3 slows the slow pairs down, leaves the fast ones, and blends those between.
    double turns = rope.path("original_max_position_embeddings").asDouble() * angle / (2 * Math.PI);
    double low = rope.path("low_freq_factor").asDouble();
    double high = rope.path("high_freq_factor").asDouble();
    double kept = Math.max(0, Math.min(1, (turns - low) / (high - low)));
    return angle * (kept + (1 - kept) / rope.path("factor").asDouble());
  }

  private String ropeType() {
    return rope.path("rope_type").asText(rope.path("type").asText("default"));
  }

  private int size(String key, int otherwise) {
    int size = config.path(key).asInt(otherwise);
    if (size <= 0) {
      throw ModelJson.damaged(file, "it has no " + key + " above 0");
    }
    return size;
  }

  private void expect(String key, String value, String... supported) {
    if (!List.of(supported).contains(value)) {
      throw new ConfigurationException(
          "The language model's architecture is not supported: "
              + file
              + " has the "
              + key
              + " '"
              + value
              + "', not '"
              + String.join("' or '", supported)
              + "'. Choose a model of the Llama family, such as HuggingFaceTB/SmolLM2-135M");
    }
  }
}
