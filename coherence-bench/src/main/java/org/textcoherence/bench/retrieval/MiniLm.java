package org.textcoherence.bench.retrieval;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import opennlp.tools.tokenize.WordpieceTokenizer;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;

/**
 * Ranks by the cosine of all-MiniLM-L6-v2's mean-pooled vectors. It reads a folder with vocab.txt
 * and model.onnx, and keeps the vectors in the subfolder "cache", since they take minutes.
 */
final class MiniLm implements Retriever, AutoCloseable {
  /** Sentence Transformers cuts this model's input here. */
  private static final int MAX_TOKENS = 256;

  private final OrtEnvironment engine = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final Map<String, Integer> ids = new HashMap<>();
  private final WordpieceTokenizer tokenizer;
  private final Path cache;

  MiniLm(Path folder) throws IOException, OrtException {
    Files.readAllLines(folder.resolve("vocab.txt")).forEach(piece -> ids.put(piece, ids.size()));
    tokenizer = new WordpieceTokenizer(ids.keySet());
    cache = Files.createDirectories(folder.resolve("cache"));
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      session = engine.createSession(folder.resolve("model.onnx").toString(), options);
    }
  }

  @Override
  public Function<String, double[]> index(List<String> chunks) {
    List<RealVector> vectors = chunks.stream().map(this::vector).toList();
    return query -> vectors.stream().mapToDouble(vector(query)::cosine).toArray();
  }

  private RealVector vector(String text) {
    long[] tokens = tokens(text);
    Path file = cache.resolve(Hashing.sha256().hashString(Arrays.toString(tokens), UTF_8) + ".bin");
    try {
      if (!Files.exists(file)) {
        Files.move(Files.write(Files.createTempFile(cache, "", ""), embed(tokens)), file);
      }
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
      double[] values = new double[bytes.capacity() / Double.BYTES];
      bytes.asDoubleBuffer().get(values);
      return new ArrayRealVector(values, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  /** BERT's uncased tokenizer drops accents and sets each mark apart. */
  long[] tokens(String text) {
    String plain =
        Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .replaceAll("[\\p{Mn}\\p{Cf}\\uFFFD]", "")
            .replaceAll("[\\p{Punct}\\p{P}\\p{IsHan}]", " $0 ")
            .replaceAll("(?U)\\s+", " ");
    String[] pieces = tokenizer.tokenize(plain.strip());
    int length = Math.min(pieces.length, MAX_TOKENS);
    pieces[length - 1] = "[SEP]";
    return Arrays.stream(pieces, 0, length).mapToLong(ids::get).toArray();
  }

  private byte[] embed(long[] tokens) throws OrtException {
    long[] ones = new long[tokens.length];
    Arrays.fill(ones, 1);
    try (OnnxTensor input = OnnxTensor.createTensor(engine, new long[][] {tokens});
        OnnxTensor mask = OnnxTensor.createTensor(engine, new long[][] {ones});
        OnnxTensor types = OnnxTensor.createTensor(engine, new long[1][tokens.length]);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", input, "attention_mask", mask, "token_type_ids", types))) {
      float[][] states = ((float[][][]) result.get(0).getValue())[0];
      ByteBuffer sum = ByteBuffer.allocate(states[0].length * Double.BYTES);
      IntStream.range(0, states[0].length)
          .forEach(d -> sum.putDouble(Arrays.stream(states).mapToDouble(row -> row[d]).sum()));
      return sum.array();
    }
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }
}
