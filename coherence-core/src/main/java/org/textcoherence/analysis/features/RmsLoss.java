package org.textcoherence.analysis.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;

/**
 * The losses of one feature, pooled by their root mean square. A plain mean would hide one bad
 * sentence in a long text, and a sum would punish length.
 */
public final class RmsLoss {
  private record Loss(Location location, double size, @Nullable Fault fault) {}

  private final List<Loss> losses = new ArrayList<>();

  /** Adds a loss, with a fault if it is grave enough for a finding. One under 0 counts as none. */
  public void add(Location location, double size, @Nullable Fault fault) {
    if (size > 0) {
      losses.add(new Loss(location, size, fault));
    }
  }

  /** Adds pieces that sum to the root mean square over so many sentences. */
  public void addTo(Evidence.Builder evidence, String feature, int sentences) {
    // Sorted, the squares add up to the same bits in any order of the sentences.
    double[] sizes = new double[losses.size()];
    Arrays.setAll(sizes, i -> losses.get(i).size);
    Arrays.sort(sizes);
    double squares = 0;
    for (double size : sizes) {
      squares += size * size;
    }
    for (Loss loss : losses) {
      double part = loss.size * loss.size / Math.sqrt(squares * sentences);
      evidence.add(loss.location, feature, part, loss.fault);
    }
  }
}
