package org.textcoherence.spi;

import java.util.List;
import java.util.Set;
import org.textcoherence.api.Layer;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;

/** Learns, from pairs of texts, a scorer that puts the better one first. */
public interface Ranker extends Stage {
  /**
   * Trains a scorer. The same pairs and seed give the same one.
   *
   * @throws org.textcoherence.api.InvalidInputException if there is nothing to learn from
   */
  Scorer train(List<Preference> pairs, long seed);

  /**
   * Makes a scorer again from its {@link Scorer#payload()}. A ranker that trains anything but a
   * {@link LinearModel} overrides this.
   */
  default Scorer restore(byte[] payload) {
    return LinearModel.restore(payload);
  }

  @Override
  default Set<Layer> needs() {
    return Set.of();
  }
}
