package org.textcoherence.bench.models;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;

/** The entity graph as a model, which needs no training: the score is the mean out-degree. */
public final class GraphModel {
  private GraphModel() {}

  /** Weighs all projections by 1, so that the setting graph.projection picks the score. */
  public static Model of(String projection) {
    Map<String, Double> weights = new TreeMap<>();
    for (String each : List.of("unweighted", "weighted", "syntactic")) {
      weights.put("graph:" + each, 1.0);
    }
    Pipeline.Builder stages =
        Pipeline.builder().features(List.of("graph")).setting("graph.projection", projection);
    try (Pipeline pipeline = stages.withoutParser().build()) {
      return Model.of(pipeline.recipe(), LinearModel.of(FeatureVector.of(weights)))
          .withProvenance("data", "none");
    }
  }
}
