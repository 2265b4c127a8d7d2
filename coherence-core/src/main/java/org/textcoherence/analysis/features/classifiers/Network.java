package org.textcoherence.analysis.features.classifiers;

import com.google.common.primitives.Floats;
import java.util.Arrays;
import java.util.Random;
import org.textcoherence.language.embedding.FloatBytes;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** A function from {@link SparseInput} to log-odds, with one hidden layer of rectified units. */
public final class Network {
  private static final int HIDDEN = 32;

  /** The first unit is not rectified, which gives the network a linear part. */
  private static final int LINEAR = 0;

  /** A row for each input, and a last one for the output. */
  private final float[][] rows;

  private Network(float[][] rows) {
    this.rows = rows;
  }

  /** Returns the network that always says 0. */
  public static Network even(int inputs) {
    return new Network(new float[inputs + 1][HIDDEN]);
  }

  public static Network read(BinaryReader in, int inputs) {
    float[] all = FloatBytes.read(in, (inputs + 1) * HIDDEN);
    float[][] rows = new float[inputs + 1][];
    Arrays.setAll(rows, row -> Arrays.copyOfRange(all, row * HIDDEN, (row + 1) * HIDDEN));
    return new Network(rows);
  }

  public void write(BinaryWriter out) {
    out.writeBytes(FloatBytes.of(Floats.concat(rows)));
  }

  public double apply(SparseInput input) {
    return output(hidden(input));
  }

  private float[] hidden(SparseInput input) {
    float[] hidden = new float[HIDDEN];
    for (int i = 0; i < input.size; i++) {
      float[] row = rows[input.places[i]];
      float value = input.values[i];
      for (int unit = 0; unit < HIDDEN; unit++) {
        hidden[unit] += value * row[unit];
      }
    }
    for (int unit = LINEAR + 1; unit < HIDDEN; unit++) {
      hidden[unit] = Math.max(0, hidden[unit]);
    }
    return hidden;
  }

  private double output(float[] hidden) {
    float sum = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      sum += hidden[unit] * rows[rows.length - 1][unit];
    }
    return sum;
  }

  /** A network in training. Not thread-safe. */
  public static final class Learner {
    private final Network network;
    private final float[] squares;

    /** Goes on from a trained network in small steps, or else starts at random. */
    public Learner(Network start, Random random) {
      int inputs = start.rows.length - 1;
      boolean trained = Floats.max(start.rows[inputs]) != 0;
      network = even(inputs);
      squares = new float[inputs + 1];
      Arrays.fill(squares, trained ? LogOdds.EXPERIENCE : 0);
      for (int row = 0; row <= inputs; row++) {
        for (int unit = 0; unit < HIDDEN; unit++) {
          network.rows[row][unit] =
              trained
                  ? start.rows[row][unit]
                  : (random.nextFloat() - 0.5f) * (row == inputs ? 0.8f : 0.1f);
        }
      }
    }

    /** Returns the network as it stands, which later steps go on changing. */
    public Network network() {
      return network;
    }

    /** Moves the output for these input up or down, as hard as it is pushed. */
    public void push(SparseInput input, double push, double rate) {
      float[] hidden = network.hidden(input);
      int last = squares.length - 1;
      float[] gradient = new float[HIDDEN];
      for (int unit = 0; unit < HIDDEN; unit++) {
        gradient[unit] = unit == LINEAR || hidden[unit] > 0 ? network.rows[last][unit] : 0;
      }
      step(last, hidden, (float) push, (float) rate / 4);
      for (int i = 0; i < input.size; i++) {
        step(input.places[i], gradient, (float) push * input.values[i], (float) rate);
      }
    }

    private void step(int index, float[] direction, float size, float rate) {
      squares[index] += size * size;
      float scaled = rate * size / (float) Math.sqrt(squares[index] + LogOdds.CAUTION);
      float[] row = network.rows[index];
      for (int unit = 0; unit < HIDDEN; unit++) {
        row[unit] += scaled * direction[unit];
      }
    }
  }
}
