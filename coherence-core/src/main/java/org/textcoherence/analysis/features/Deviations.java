package org.textcoherence.analysis.features;

import java.util.SortedMap;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;

/** Locates a feature that is a mean over transitions, as each one's difference from that mean. */
public final class Deviations {
  private Deviations() {}

  /**
   * Adds pieces that sum to the mean. A transition with under this share of it has the fault.
   *
   * @param values by the sentence that each transition leads into
   */
  public static void add(
      Evidence.Builder evidence,
      String feature,
      SortedMap<Integer, Double> values,
      double weakShare,
      Fault fault) {
    double mean = values.values().stream().mapToDouble(value -> value).average().orElse(0);
    evidence.add(Location.ofText(), feature, mean);
    values.forEach(
        (into, value) ->
            evidence.add(
                Location.ofTransition(into),
                feature,
                (value - mean) / values.size(),
                value <= weakShare * mean ? fault : null));
  }
}
