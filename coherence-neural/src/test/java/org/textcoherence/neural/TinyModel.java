package org.textcoherence.neural;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Writes a Llama of two layers with seeded weights, in the files that the hub would serve. */
public final class TinyModel {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> MERGES =
      List.of("Ġ t", "h e", "Ġt he", "a a", "aa aa", "i n", "Ġ a", "e r", "1 2", "< |");
  private static final int VOCABULARY = 257 + MERGES.size();
  private static final int WIDTH = 32;
  private static final int INNER = 48;

  public final ObjectNode config =
      json(
          """
          {"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 32,
           "intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 2,
           "vocab_size": %s, "max_position_embeddings": 128, "bos_token_id": 0, "eos_token_id": 0,
           "rms_norm_eps": 1e-5, "rope_theta": 1000, "tie_word_embeddings": true}"""
              .formatted(VOCABULARY));
  public final ObjectNode tokenizer =
      json(
          """
          {"added_tokens": [{"id": 0, "content": "<|endoftext|>", "special": true,
             "single_word": false, "lstrip": false, "rstrip": false, "normalized": false}],
           "pre_tokenizer": {"type": "Sequence", "pretokenizers": [
             {"type": "Digits", "individual_digits": true},
             {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true}]},
           "model": {"type": "BPE"}}""");
  public String type = "BF16";
  public long seed = 1;

  public TinyModel() {
    ObjectNode vocabulary = tokenizer.withObject("/model/vocab").put("<|endoftext|>", 0);
    for (char c = '!'; c <= 'Ń'; c++) {
      if (c <= '~' || (c >= '¡' && c != 0xAD)) {
        vocabulary.put(String.valueOf(c), vocabulary.size());
      }
    }
    for (String merge : MERGES) {
      tokenizer.withArray("/model/merges").add(merge);
      vocabulary.put(merge.replace(" ", ""), vocabulary.size());
    }
  }

  /** One that differs in all that Llama 3 does otherwise. */
  public static TinyModel likeLlama3() {
    TinyModel model = new TinyModel();
    model.type = "F32";
    model.config.put("tie_word_embeddings", false);
    model.config.set(
        "rope_scaling",
        json(
            """
            {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0,
             "high_freq_factor": 4.0, "original_max_position_embeddings": 64}"""));
    ArrayNode steps = model.tokenizer.withArray("/pre_tokenizer/pretokenizers");
    ObjectNode split = json("{\"type\": \"Split\", \"behavior\": \"Isolated\", \"invert\": false}");
    split.putObject("pattern").put("Regex", "[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|\\p{N}{1,3}|\\s+");
    steps.set(0, split);
    ((ObjectNode) steps.get(1)).put("use_regex", false);
    model.tokenizer.withObject("/model").put("ignore_merges", true);
    return model;
  }

  public Path writeTo(Path folder) {
    try {
      Files.createDirectories(folder);
      JSON.writeValue(folder.resolve("config.json").toFile(), config);
      JSON.writeValue(folder.resolve("tokenizer.json").toFile(), tokenizer);
      Files.write(folder.resolve("model.safetensors"), weights());
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] weights() throws IOException {
    Tensors tensors = new Tensors();
    tensors.add("model.embed_tokens", VOCABULARY, WIDTH);
    for (String layer : List.of("model.layers.0.", "model.layers.1.")) {
      tensors.add(layer + "input_layernorm", WIDTH);
      tensors.add(layer + "self_attn.q_proj", WIDTH, WIDTH);
      tensors.add(layer + "self_attn.k_proj", WIDTH / 2, WIDTH);
      tensors.add(layer + "self_attn.v_proj", WIDTH / 2, WIDTH);
      tensors.add(layer + "self_attn.o_proj", WIDTH, WIDTH);
      tensors.add(layer + "post_attention_layernorm", WIDTH);
      tensors.add(layer + "mlp.gate_proj", INNER, WIDTH);
      tensors.add(layer + "mlp.up_proj", INNER, WIDTH);
      tensors.add(layer + "mlp.down_proj", WIDTH, INNER);
    }
    tensors.add("model.norm", WIDTH);
    if (!config.path("tie_word_embeddings").asBoolean()) {
      tensors.add("lm_head", VOCABULARY, WIDTH);
    }
    byte[] header = JSON.writeValueAsBytes(tensors.header);
    return little(Long.BYTES + header.length + tensors.data.size())
        .putLong(header.length)
        .put(header)
        .put(tensors.data.toByteArray())
        .array();
  }

  private final class Tensors {
    final ObjectNode header = JSON.createObjectNode();
    final ByteArrayOutputStream data = new ByteArrayOutputStream();
    final Random random = new Random(seed);

    void add(String name, int... shape) {
      ObjectNode entry = header.putObject(name + ".weight").put("dtype", type);
      Arrays.stream(shape).forEach(entry.putArray("shape")::add);
      ArrayNode offsets = entry.putArray("data_offsets").add(data.size());
      for (int left = Arrays.stream(shape).reduce(1, (a, b) -> a * b); left > 0; left--) {
        // Multiples of 1/64 are exact in every type.
        float value = (random.nextInt(41) - 20) / 64f + (shape.length == 1 ? 1 : 0);
        data.writeBytes(encode(value).array());
      }
      offsets.add(data.size());
    }

    private ByteBuffer encode(float value) {
      return switch (type) {
        case "F32" -> little(4).putFloat(value);
        case "F16" -> little(2).putShort(Fp16Conversions.floatToFp16(value));
        default -> little(2).putShort((short) (Float.floatToIntBits(value) >> 16));
      };
    }
  }

  private static ByteBuffer little(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static ObjectNode json(String text) {
    try {
      return (ObjectNode) JSON.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
