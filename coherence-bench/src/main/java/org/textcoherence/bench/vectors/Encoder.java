package org.textcoherence.bench.vectors;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A folder with a BERT encoder's vocab.txt, model.safetensors and model.onnx. */
record Encoder(Path folder) {
  private static final int BATCH = 512;

  List<String> pieces() throws IOException {
    return Files.readAllLines(folder.resolve("vocab.txt"));
  }

  /** Returns the vector with which each piece goes in. */
  float[][] inputs() throws IOException {
    ByteBuffer file =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("model.safetensors")))
            .order(ByteOrder.LITTLE_ENDIAN);
    byte[] header = new byte[(int) file.getLong()];
    file.get(header);
    JsonNode tensor = new ObjectMapper().readTree(header).path("embeddings.word_embeddings.weight");
    FloatBuffer values =
        file.position(file.position() + tensor.at("/data_offsets/0").asInt()).asFloatBuffer();
    float[][] rows = new float[tensor.at("/shape/0").asInt()][tensor.at("/shape/1").asInt()];
    Arrays.stream(rows).forEachOrdered(values::get);
    return rows;
  }

  /** Returns what comes out when each piece is read as a sentence of its own. */
  float[][] outputs() throws IOException, OrtException {
    List<String> pieces = pieces();
    long open = pieces.indexOf("[CLS]");
    long close = pieces.indexOf("[SEP]");
    List<float[]> outputs = new ArrayList<>();
    OrtEnvironment engine = OrtEnvironment.getEnvironment();
    try (OrtSession session = engine.createSession(folder.resolve("model.onnx").toString())) {
      for (List<Integer> batch :
          Lists.partition(IntStream.range(0, pieces.size()).boxed().toList(), BATCH)) {
        try (OnnxTensor ids = tensor(engine, batch, piece -> new long[] {open, piece, close});
            OnnxTensor mask = tensor(engine, batch, piece -> new long[] {1, 1, 1});
            OnnxTensor types = tensor(engine, batch, piece -> new long[3]);
            OrtSession.Result result =
                session.run(
                    Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
          for (float[][] tokens : (float[][][]) result.get(0).getValue()) {
            Rows.add(tokens[0], 1, tokens[1]);
            Rows.add(tokens[0], 1, tokens[2]);
            outputs.add(tokens[0]);
          }
        }
      }
    }
    return outputs.toArray(float[][]::new);
  }

  private static OnnxTensor tensor(
      OrtEnvironment engine, List<Integer> batch, Function<Integer, long[]> row)
      throws OrtException {
    return OnnxTensor.createTensor(engine, batch.stream().map(row).toArray(long[][]::new));
  }
}
