package org.textcoherence.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharsetEncoder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A weighted sum of features. A model file that holds one opens without the ranker that made it.
 */
public final class LinearModel implements Scorer {
  private final FeatureVector weights;
  private final Map<String, Double> weightByName;

  private LinearModel(FeatureVector weights) {
    this.weights = weights;
    this.weightByName = new HashMap<>(2 * weights.size());
    for (int i = 0; i < weights.size(); i++) {
      weightByName.put(weights.name(i), weights.value(i));
    }
  }

  /**
   * Returns the model with these weights. Other features weigh 0.
   *
   * @throws IllegalArgumentException if a name holds half a surrogate pair, which no file can store
   */
  public static LinearModel of(FeatureVector weights) {
    CharsetEncoder encoder = UTF_8.newEncoder();
    for (int i = 0; i < weights.size(); i++) {
      if (!encoder.canEncode(weights.name(i))) {
        throw new IllegalArgumentException("The name '" + weights.name(i) + "' is not Unicode");
      }
    }
    return new LinearModel(weights);
  }

  /**
   * Reads what {@link #payload()} wrote.
   *
   * @throws ModelFileException if the bytes are anything else
   */
  public static LinearModel restore(byte[] payload) {
    ByteBuffer in = ByteBuffer.wrap(payload);
    FeatureVector.Builder weights = FeatureVector.builder();
    try {
      while (in.hasRemaining()) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining()) {
          throw new BufferUnderflowException();
        }
        byte[] name = new byte[length];
        in.get(name);
        weights.add(new String(name, UTF_8), in.getDouble());
      }
      return of(weights.build());
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw new ModelFileException("The model's weights are malformed; train it again", e);
    }
  }

  /** Returns the weight of each feature. */
  public FeatureVector weights() {
    return weights;
  }

  @Override
  public double score(FeatureVector features) {
    double sum = 0;
    for (int i = 0; i < features.size(); i++) {
      sum += contribution(features, i);
    }
    if (!Double.isFinite(sum)) {
      throw new ModelFileException("The model's weights overflow on this text; train it again");
    }
    return sum;
  }

  @Override
  public FeatureVector contributions(FeatureVector features) {
    FeatureVector.Builder parts = FeatureVector.builder();
    for (int i = 0; i < features.size(); i++) {
      parts.add(features.name(i), contribution(features, i));
    }
    return parts.build();
  }

  private double contribution(FeatureVector features, int index) {
    Double weight = weightByName.get(features.name(index));
    return weight == null ? 0 : weight * features.value(index);
  }

  /** Returns, for each weight by name, the name's length, its UTF-8 bytes and the weight. */
  @Override
  public byte[] payload() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 0; i < weights.size(); i++) {
      byte[] name = weights.name(i).getBytes(UTF_8);
      ByteBuffer entry = ByteBuffer.allocate(Integer.BYTES + name.length + Double.BYTES);
      out.writeBytes(entry.putInt(name.length).put(name).putDouble(weights.value(i)).array());
    }
    return out.toByteArray();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinearModel that && weights.equals(that.weights);
  }

  @Override
  public int hashCode() {
    return weights.hashCode();
  }

  @Override
  public String toString() {
    return "LinearModel of " + weights.size() + " weights";
  }
}
