package org.textcoherence.neural.internal.llama;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.neural.internal.onnx.ElementType;
import org.textcoherence.neural.internal.onnx.Graph;

/** A file of weights: the length of a JSON header, the header, and then the tensors' bytes. */
final class Safetensors implements AutoCloseable {
  private static final int LONGEST_HEADER = 100_000_000;

  /** Where a tensor lies in the file. */
  record Tensor(ElementType type, List<Integer> shape, long start, long bytes) {
    Tensor firstRows(int rows) {
      return new Tensor(type, List.of(rows, shape.get(1)), start, bytes / shape.get(0) * rows);
    }
  }

  private final Path file;

  // Not a channel, which one caller's interrupt would close for all.
  private final RandomAccessFile in;
  private final JsonNode header;
  private final long dataStart;
  private final long length;

  Safetensors(Path named) {
    try {
      // The hub's cache holds links, and the engine wants the file itself.
      file = named.toRealPath();
      try (RandomAccessFile head = new RandomAccessFile(file.toFile(), "r")) {
        length = head.length();
        long size = length < Long.BYTES ? -1 : Long.reverseBytes(head.readLong());
        if (size < 0 || size > Math.min(LONGEST_HEADER, length - Long.BYTES)) {
          throw ModelJson.damaged(named, "it is not in the safetensors format");
        }
        byte[] json = new byte[(int) size];
        head.readFully(json);
        header = ModelJson.parse(json);
        dataStart = Long.BYTES + size;
      }
      in = new RandomAccessFile(file.toFile(), "r");
    } catch (IOException e) {
      throw ModelJson.damaged(named, e.toString());
    }
  }

  Path folder() {
    return file.resolveSibling("");
  }

  /** Finds a tensor, and checks that it has the shape and lies inside the file. */
  Tensor find(String name, Integer... shape) {
    JsonNode entry = header.path(name);
    List<Integer> found = new ArrayList<>();
    entry.path("shape").forEach(size -> found.add(size.asInt()));
    if (!found.equals(List.of(shape))) {
      throw ModelJson.damaged(file, "it has no " + name + " of the shape " + List.of(shape));
    }
    ElementType type =
        switch (entry.path("dtype").asText()) {
          case "F32" -> ElementType.FLOAT;
          case "F16" -> ElementType.FLOAT16;
          case "BF16" -> ElementType.BFLOAT16;
          default ->
              throw ModelJson.damaged(
                  file, name + " is " + entry.path("dtype") + ", not F32, F16 or BF16");
        };
    long bytes = type == ElementType.FLOAT ? Float.BYTES : Short.BYTES;
    for (int size : shape) {
      bytes *= size;
    }
    long offset = entry.path("data_offsets").path(0).asLong(-1);
    if (offset < 0 || offset > length - dataStart - bytes) {
      throw ModelJson.damaged(file, "it is cut short before the end of " + name);
    }
    return new Tensor(type, found, dataStart + offset, bytes);
  }

  /** Adds a tensor to a graph. Its bytes never pass through the Java heap. */
  String addTo(Graph graph, String name, Integer... shape) {
    return addTo(graph, find(name, shape));
  }

  String addTo(Graph graph, Tensor tensor) {
    String location = file.getFileName().toString();
    return graph.stored(tensor.type(), tensor.shape(), location, tensor.start(), tensor.bytes());
  }

  /** Reads some rows of a matrix, one after the other. */
  float[] rows(Tensor matrix, int[] rows) {
    int width = matrix.shape().get(1);
    byte[] raw = new byte[(int) (matrix.bytes() / matrix.shape().get(0))];
    float[] elements = new float[rows.length * width];
    for (int i = 0; i < rows.length; i++) {
      try {
        in.seek(matrix.start() + (long) rows[i] * raw.length);
        in.readFully(raw);
      } catch (IOException e) {
        throw ModelJson.damaged(file, e.toString());
      }
      ByteBuffer row = ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN);
      for (int at = i * width; row.hasRemaining(); at++) {
        elements[at] =
            switch (matrix.type()) {
              case BFLOAT16 -> Fp16Conversions.bf16ToFloat(row.getShort());
              case FLOAT16 -> Fp16Conversions.fp16ToFloat(row.getShort());
              default -> row.getFloat();
            };
      }
    }
    return elements;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException ignored) {
      // Nothing was written, so nothing is lost.
    }
  }
}
