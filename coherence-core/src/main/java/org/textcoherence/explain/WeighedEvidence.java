package org.textcoherence.explain;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Scorer;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;

/** Some evidence, and the scorer that weighs it. */
record WeighedEvidence(Evidence evidence, Scorer scorer) {
  private static final Supplier<Lender> GENERAL = Suppliers.memoize(Lender::load);

  /** Returns what the model {@code general} makes of a text, whichever layers it carries. */
  static WeighedEvidence ofGeneral(Analysis analysis) {
    Lender general = GENERAL.get();
    Evidence.Builder all = Evidence.builder();
    for (EvidenceExtractor extractor : general.extractors) {
      all.addAll(extractor.prepare(analysis).judge(analysis.givenOrder()));
    }
    return new WeighedEvidence(all.build(), general.scorer);
  }

  /** Returns the score that the model {@code general} gives to any order of a text. */
  static ToDoubleFunction<List<Integer>> scoresOfOrders(Analysis analysis) {
    Lender general = GENERAL.get();
    List<Reading> readings =
        general.extractors.stream().map(each -> each.prepare(analysis)).toList();
    return order ->
        readings.stream()
            .mapToDouble(each -> general.scorer.score(each.judge(order).features()))
            .sum();
  }

  /** Returns how much higher the score would be without a piece. */
  double cost(Evidence.Piece piece) {
    FeatureVector all = evidence.features();
    return scorer.score(all.minus(FeatureVector.of(piece.feature(), piece.value())))
        - scorer.score(all);
  }

  /** The bundled model's extractors, which are immutable and hold nothing to close. */
  private record Lender(List<EvidenceExtractor> extractors, Scorer scorer) {
    static Lender load() {
      Model model = Model.bundled("general");
      Recipe recipe = model.recipe();
      return new Lender(
          Providers.discover(WeighedEvidence.class.getClassLoader())
              .find(StageKind.FEATURES, recipe.features())
              .stream()
              .map(
                  plugin ->
                      plugin
                          .provider()
                          .create(plugin.defaults())
                          .restore(recipe.payload(plugin.id()).orElseThrow()))
              .map(EvidenceExtractor.class::cast)
              .toList(),
          model.scorer().orElseThrow());
    }
  }
}
