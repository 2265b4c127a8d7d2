package org.textcoherence.lsa;

import com.google.common.primitives.Floats;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Words and their vectors. A vector is a float times one signed byte for each dimension. */
final class WordVectors {
  static final int MAX_DIMENSIONS = 4096;

  private final Vocabulary vocabulary;
  private final int dimensions;
  private final float[] scales;
  private final byte[] components;

  private WordVectors(Vocabulary vocabulary, int dimensions, float[] scales, byte[] components) {
    this.vocabulary = vocabulary;
    this.dimensions = dimensions;
    this.scales = scales;
    this.components = components;
  }

  static WordVectors read(BinaryReader in) {
    int dimensions = in.readInt();
    String words = in.readString();
    float[] scales = toFloats(in.readBytes(), in);
    byte[] components = in.readBytes();
    if (dimensions < 1
        || dimensions > MAX_DIMENSIONS
        || scales.length == 0
        || (long) scales.length * dimensions != components.length) {
      throw in.malformed("it does not hold " + scales.length + " vectors of length " + dimensions);
    }
    try {
      return new WordVectors(new Vocabulary(words, scales.length), dimensions, scales, components);
    } catch (IllegalArgumentException e) {
      throw in.malformed(String.valueOf(e.getMessage()));
    }
  }

  private static float[] toFloats(byte[] bytes, BinaryReader in) {
    if (bytes.length % Float.BYTES != 0) {
      throw in.malformed("its last scale is cut short");
    }
    float[] floats = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(floats);
    for (float scale : floats) {
      if (!Float.isFinite(scale)) {
        throw in.malformed("a vector's scale is " + scale);
      }
    }
    return floats;
  }

  BinaryWriter writeTo(BinaryWriter out) {
    ByteBuffer scaleBytes = ByteBuffer.allocate(scales.length * Float.BYTES);
    scaleBytes.asFloatBuffer().put(scales);
    return out.writeInt(dimensions)
        .writeString(vocabulary.text())
        .writeBytes(scaleBytes.array())
        .writeBytes(components);
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  int dimensions() {
    return dimensions;
  }

  /** Adds a multiple of a word's vector to the sum. */
  void addTo(double[] sum, int word, double weight) {
    double factor = weight * scales[word];
    int offset = word * dimensions;
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * components[offset + i];
    }
  }

  /**
   * Rounds vectors to bytes as they arrive. Models pin the checksum of imported vectors, so the
   * rounding must never change.
   */
  static final class Collector {
    private final int dimensions;
    private final List<String> words = new ArrayList<>();
    private final ByteArrayOutputStream components = new ByteArrayOutputStream();
    private final List<Float> scales = new ArrayList<>();

    Collector(int dimensions) {
      this.dimensions = dimensions;
    }

    /** Adds a new word, unless its vector has no direction. */
    void add(String word, double[] vector) {
      double largest = Arrays.stream(vector).map(Math::abs).max().orElse(0);
      float scale = (float) (largest / Byte.MAX_VALUE);
      if (scale < Float.MIN_NORMAL) {
        return;
      }
      scales.add(scale);
      words.add(word);
      for (double component : vector) {
        components.write((int) Math.round(component / scale));
      }
    }

    /** Returns the vectors, which messages say came from {@code source}. */
    WordVectors finish(String source) {
      if (words.isEmpty()) {
        throw new InvalidInputException(source + " has no word with a vector other than 0");
      }
      try {

        return new WordVectors(
            Vocabulary.of(words), dimensions, Floats.toArray(scales), components.toByteArray());
      } catch (IllegalArgumentException e) {
        throw new InvalidInputException(source + " cannot be indexed: " + e.getMessage(), e);
      }
    }
  }
}
