package org.textcoherence.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.Stage;

/** The loaded stages of a pipeline, and the means to make its extractors and its ranker anew. */
record Stages(
    Guarded<Parser> parser,
    Guarded<CoreferenceResolver> resolver,
    Guarded<RoleAssigner> roles,
    List<Guarded<FeatureExtractor>> extractors,
    List<StageSource<FeatureExtractor>> extractorSources,
    Supplier<Guarded<Ranker>> ranker) {

  Stages withExtractors(List<Guarded<FeatureExtractor>> others) {
    return new Stages(parser, resolver, roles, others, extractorSources, ranker);
  }

  /** Checks that the parser gives what the later stages need. Chains come with the documents. */
  void checkFit() {
    Set<Layer> given = EnumSet.of(Layer.CHAINS);
    given.addAll(parser.call(Parser::provides));
    for (Guarded<?> stage : afterParser()) {
      Set<Layer> missing = missing(stage, given);
      if (!missing.isEmpty()) {
        throw new ConfigurationException(
            stage.label()
                + " needs "
                + missing
                + ", which the parser '"
                + parser.id()
                + "' does not provide. Choose another of either");
      }
    }
  }

  /**
   * Returns the languages that all stages read.
   *
   * @throws ConfigurationException if there is none
   */
  Set<String> languages() {
    Set<String> shared = new TreeSet<>(parser.call(Stage::languages));
    for (Guarded<?> stage : afterParser()) {
      Set<String> own = new TreeSet<>(stage.call(Stage::languages));
      if (shared.equals(Stage.ANY_LANGUAGE)) {
        shared = own;
      } else if (!own.equals(Stage.ANY_LANGUAGE)) {
        if (Collections.disjoint(shared, own)) {
          throw new ConfigurationException(
              stage.label()
                  + " reads the languages "
                  + own
                  + ", and the stages before it "
                  + shared
                  + ". Choose stages that share one, such as those of the preset 'paper'");
        }
        shared.retainAll(own);
      }
    }
    return shared;
  }

  /** Checks that a document carries what a stage needs. */
  static void checkLayers(Guarded<?> stage, Document document) {
    if (document.layers().containsAll(stage.call(Stage::needs))) {
      return;
    }
    Set<Layer> missing = missing(stage, document.layers());
    String needer = "'" + stage.id() + "' needs " + missing;
    throw new InvalidInputException(
        document.layers().isEmpty()
            ? "A bare grid has no words, and the stage "
                + needer
                + ". Give the text itself, or use a model of the grid alone, such as 'paper'"
            : "The document carries only "
                + document.layers()
                + ", and the stage "
                + needer
                + ". Give a document that has them, or choose another stage");
  }

  private List<Guarded<?>> afterParser() {
    List<Guarded<?>> stages = new ArrayList<>(List.of(resolver, roles));
    stages.addAll(extractors);
    return stages;
  }

  private static Set<Layer> missing(Guarded<?> stage, Set<Layer> given) {
    Set<Layer> missing = EnumSet.noneOf(Layer.class);
    missing.addAll(stage.call(Stage::needs));
    missing.removeAll(given);
    return missing;
  }
}
