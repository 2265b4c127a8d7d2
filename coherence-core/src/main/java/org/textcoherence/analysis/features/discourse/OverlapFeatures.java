package org.textcoherence.analysis.features.discourse;

import java.util.List;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.SpaceExtractor;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.lsa.SpaceSetting;

/**
 * The words that each sentence shares with its neighbours, with all before it and with the rest.
 */
final class OverlapFeatures extends SpaceExtractor {
  private static final List<String> PLACES = Schema.labels(Place.values());
  private static final double[] COSINES = {0, 0.03, 0.08, 0.15, 0.3, 0.6};
  private static final double[] SHARES = {0, 0.08, 0.2, 0.4, 0.7, 1};

  private final Schema schema = new Schema("overlap");
  private final Curve back = new Curve(schema, "back", List.of("1", "2", "3"), COSINES);
  private final FeatureTable closest =
      schema.table("closest", List.of("none", "1", "2", "3", "4+"));
  private final Curve lead = new Curve(schema, "lead", -0.3, -0.1, 0, 0.1, 0.3);
  private final Curve bypassed = new Curve(schema, "bypassed", 0, 0.05, 0.15, 0.4);
  private final Curve given = new Curve(schema, "given", PLACES, SHARES);
  private final Curve central = new Curve(schema, "central", PLACES, SHARES);
  private final Curve unshared =
      new Curve(schema, "unshared", List.of("alone", "tied", "bound"), 0, 2, 5, 10, 20);
  private final FeatureTable late = schema.table("late", List.of("share", "weight"));
  private final FeatureTable givenFirst = schema.table("given-first");
  private final FeatureTable foretold = schema.table("foretold", List.of("first", "early", "all"));

  OverlapFeatures(SpaceSetting setting) {
    super(setting, OverlapFeatures::new);
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    int size = analysis.document().size();
    SharedWords words = new SharedWords(analysis.document(), space());
    Layout layout = new Layout(analysis.document());
    for (int s = 0; s < size; s++) {
      double weight = words.weight(s) + 0.5;
      double elsewhere = words.seenElsewhere(s);
      central.add(counts, layout.place(s), elsewhere / weight);
      unshared.add(counts, elsewhere < 0.3 ? 0 : elsewhere < 1.2 ? 1 : 2, weight - elsewhere);
      double ahead = Math.sqrt(elsewhere - words.seenBefore(s));
      counts[foretold.cell(0)] += layout.inBody(s) <= 0 ? ahead : 0;
      counts[foretold.cell(1)] += ahead / (1 + s);
      counts[foretold.cell(2)] += ahead;
      counts[late.cell(0)] += layout.lateness(s) * elsewhere / weight;
      counts[late.cell(1)] += layout.lateness(s) * Math.sqrt(elsewhere);
      if (s > 0) {
        given.add(counts, layout.place(s), words.seenBefore(s) / weight);
        counts[givenFirst.cell()] += words.givenFirst(s);
        countNeighbours(counts, words, s);
      }
    }
    return schema.vector(counts, size);
  }

  private void countNeighbours(double[] counts, SharedWords words, int s) {
    int nearest = 0;
    double best = 0;
    double bestFurther = 0;
    for (int distance = 1; distance <= Math.min(s, SharedWords.REACH); distance++) {
      double similarity = words.similarity(s, distance);
      if (distance <= 3) {
        back.add(counts, distance - 1, similarity);
      }
      if (similarity > best) {
        best = similarity;
        nearest = distance;
      }
      bestFurther = distance > 1 ? Math.max(bestFurther, similarity) : 0;
    }
    counts[closest.cell(Math.min(4, nearest))]++;
    if (s > 1) {
      lead.add(counts, words.similarity(s, 1) - bestFurther);
      double through = Math.max(words.similarity(s, 1), words.similarity(s - 1, 1));
      bypassed.add(counts, words.similarity(s, 2) - through);
    }
  }
}
