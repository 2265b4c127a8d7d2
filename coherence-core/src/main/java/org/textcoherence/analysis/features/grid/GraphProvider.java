package org.textcoherence.analysis.features.grid;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/**
 * Provides {@code graph}: the mean out-degree of the graph that links each sentence to the later
 * ones with which it shares an entity.
 *
 * <p>Its settings are {@code graph.projection} ({@code unweighted}, {@code weighted}, {@code
 * syntactic} or {@code all}), {@code graph.distance} (whether a link is divided by its length) and
 * {@code graph.window} (the longest link, in sentences).
 */
public final class GraphProvider implements FeatureExtractorProvider {
  /** Called by {@link java.util.ServiceLoader}. */
  public GraphProvider() {}

  @Override
  public String id() {
    return "graph";
  }

  @Override
  public String description() {
    return "Guinaudeau and Strube's graph of sentences that share entities";
  }

  @Override
  public Settings defaults() {
    return Settings.of("graph.projection", "all")
        .with("graph.distance", true)
        .with("graph.window", 50);
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    List<String> choices = new ArrayList<>(EntityGraph.PROJECTIONS);
    choices.add("all");
    return new EntityGraph(
        settings.choice("graph.projection", choices),
        settings.flag("graph.distance"),
        settings.integer("graph.window", 1, 1000));
  }
}
