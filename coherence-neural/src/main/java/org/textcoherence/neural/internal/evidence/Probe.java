package org.textcoherence.neural.internal.evidence;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.internal.reading.Floats;

/**
 * Logistic regressions on a sentence's pooled hidden states (a linear probe: Alain and Bengio,
 * 2016). It fits one language model alone.
 */
public final class Probe {
  /** The head that asks whether a sentence is from another text. */
  static final int FOREIGN = 0;

  /** The head that asks whether it stands in the wrong place in its own text. */
  static final int MISPLACED = 1;

  private static final int HEADS = 2;

  private final float[] weights;

  /**
   * Takes, for each head, its weights and then its bias. Nobody may change the array afterwards.
   */
  public Probe(float[] weights) {
    this.weights = weights;
  }

  /** Returns the probe of the default language model. */
  public static Probe bundled() {
    try (InputStream in = Probe.class.getResourceAsStream("probe.bin")) {
      if (in == null) {
        throw new ModelFileException(
            "probe.bin is missing; keep coherence-neural's resources in your jar");
      }
      return of(in.readAllBytes());
    } catch (IOException e) {
      throw new ModelFileException("probe.bin cannot be read from its jar: " + e, e);
    }
  }

  /** Reads what {@link #toBytes} wrote. */
  public static Probe of(byte[] bytes) {
    float[] weights = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(weights);
    return new Probe(weights);
  }

  /** Returns the weights as big-endian floats. */
  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(weights.length * Float.BYTES);
    bytes.asFloatBuffer().put(weights);
    return bytes.array();
  }

  /** Returns the log-odds of each head. */
  public Floats logOdds(Floats states) {
    int size = states.size();
    if (weights.length != HEADS * (size + 1)) {
      throw new ModelFileException(
          "The model's probe does not fit its language model; train it again");
    }
    float[] logOdds = new float[HEADS];
    for (int head = 0; head < HEADS; head++) {
      int from = head * (size + 1);
      double sum = weights[from + size];
      for (int unit = 0; unit < size; unit++) {
        sum += (double) weights[from + unit] * states.get(unit);
      }
      logOdds[head] = (float) sum;
    }
    return new Floats(logOdds);
  }
}
