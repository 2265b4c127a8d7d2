package org.textcoherence.analysis.features.grid;

import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** The probabilities of transitions: of all, or of those that were most frequent in training. */
final class GridFeatures extends BareGridExtractor {
  private final TransitionCounts transitions;
  private final int top;
  private final @Nullable SortedSet<String> inventory;

  GridFeatures(TransitionCounts transitions, int top, @Nullable SortedSet<String> inventory) {
    this.transitions = transitions;
    this.top = top;
    this.inventory = inventory;
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    if (top > 0 && inventory == null) {
      throw new ConfigurationException(
          "The setting top chooses among the training texts' transitions; fit the pipeline first");
    }
    FeatureVector.Builder features = FeatureVector.builder();
    transitions.count(
        analysis.grid(),
        (name, count, total) -> {
          if (inventory == null || inventory.contains(name)) {
            features.add(name, (double) count / total);
          }
        });
    return features.build();
  }

  /** A transition lies at the step into its last row. */
  @Override
  public Evidence locate(Analysis analysis) {
    FeatureVector features = extract(analysis);
    EntityShifts shifts = new EntityShifts(analysis.grid());
    Evidence.Builder evidence = Evidence.builder();
    transitions.countByRow(
        analysis.grid(),
        into ->
            (name, count, total) -> {
              String cells = name.substring(name.lastIndexOf(':') + 1);
              if (features.get(name) != 0) {
                evidence.add(
                    Location.ofTransition(into),
                    name,
                    (double) count / total,
                    cells.length() == 2 ? shifts.fault(cells, into).orElse(null) : null);
              }
            });
    return evidence.build();
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    if (top == 0) {
      return this;
    }
    Map<String, Long> counts = new TreeMap<>();
    for (Analysis analysis : training) {
      transitions.count(
          analysis.grid(), (name, count, total) -> counts.merge(name, count, Long::sum));
    }
    SortedSet<String> frequent = new TreeSet<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(top)
        .forEach(entry -> frequent.add(entry.getKey()));
    return new GridFeatures(transitions, top, frequent);
  }

  @Override
  public byte[] payload() {
    Set<String> names = inventory == null ? Set.of() : inventory;
    BinaryWriter out = new BinaryWriter().writeString(settings()).writeInt(names.size());
    names.forEach(out::writeString);
    return out.toByteArray();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    BinaryReader in = readSettings(payload, settings());
    SortedSet<String> names = new TreeSet<>();
    for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
      names.add(in.readString());
    }
    in.expectEnd();
    return top == 0 ? this : new GridFeatures(transitions, top, names);
  }

  private String settings() {
    return transitions.settings() + " top=" + top;
  }
}
