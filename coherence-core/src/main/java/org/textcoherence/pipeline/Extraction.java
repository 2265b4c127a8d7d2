package org.textcoherence.pipeline;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;
import org.textcoherence.api.Suspicion;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.Interruption;

/** Gathers the evidence of a pipeline's extractors, and refuses any that breaks the contract. */
record Extraction(
    List<Guarded<FeatureExtractor>> extractors, Function<Document, Analysis> analyzer) {
  FeatureVector features(Analysis analysis) {
    FeatureVector all = FeatureVector.empty();
    for (Guarded<FeatureExtractor> extractor : extractors) {
      all = all.plus(extract(extractor, analysis));
    }
    return all;
  }

  /** Returns for each text one reading that speaks for all extractors. */
  List<Reading> prepareAll(List<Analysis> texts) {
    Map<String, List<Reading>> readings = new HashMap<>();
    for (Guarded<FeatureExtractor> extractor : extractors) {
      if (extractor.stage() instanceof EvidenceExtractor stage) {
        List<Reading> all = new ArrayList<>();
        for (List<Analysis> batch : Lists.partition(texts, batchSize(extractor))) {
          all.addAll(extractor.call(unused -> List.copyOf(stage.prepareAll(batch))));
        }
        if (all.size() != texts.size()) {
          throw extractor.broke(
              "it made " + all.size() + " readings of " + texts.size() + " texts");
        }
        readings.put(extractor.id(), all);
      }
    }
    return IntStream.range(0, texts.size())
        .mapToObj(
            i ->
                joined(texts.get(i), Map.copyOf(Maps.transformValues(readings, all -> all.get(i)))))
        .toList();
  }

  Optional<PairScores> pairScores(Analysis analysis) {
    Map<Guarded<?>, PairScores> all = new LinkedHashMap<>();
    extractors.forEach(
        each ->
            each.call(stage -> stage.pairScores(analysis))
                .ifPresent(scores -> all.put(each, scores)));
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(new SummedPairs(List.copyOf(all.entrySet())));
  }

  Set<String> checks() {
    return extractors.stream().flatMap(each -> checks(each).stream()).collect(toImmutableSet());
  }

  /** Returns the extractors that have evidence for a verdict. */
  Extraction forChecks() {
    return new Extraction(
        extractors.stream().filter(each -> !checks(each).isEmpty()).toList(), analyzer);
  }

  private static Set<String> checks(Guarded<FeatureExtractor> extractor) {
    return extractor.call(
        stage ->
            stage instanceof EvidenceExtractor located ? Set.copyOf(located.checks()) : Set.of());
  }

  int batchSize() {
    return extractors.stream().mapToInt(Extraction::batchSize).max().orElse(1);
  }

  boolean locates() {
    return extractors.stream().anyMatch(each -> each.stage() instanceof EvidenceExtractor);
  }

  boolean readsContext() {
    return extractors.stream()
        .anyMatch(
            each ->
                each.call(
                    stage -> stage instanceof EvidenceExtractor located && located.readsContext()));
  }

  boolean readsEntities() {
    return extractors.stream().anyMatch(each -> !(each.stage() instanceof EvidenceExtractor));
  }

  private static int batchSize(Guarded<FeatureExtractor> extractor) {
    return extractor.call(
        stage -> stage instanceof EvidenceExtractor located ? Math.max(1, located.batchSize()) : 1);
  }

  /** An extractor that cannot prepare gets each order as a text of its own, resolved afresh. */
  private Reading joined(Analysis given, Map<String, Reading> readings) {
    return order -> {
      Interruption.check();
      Document document = given.document().reorder(order);
      Supplier<Analysis> reordered =
          Suppliers.memoize(
              () ->
                  order.equals(given.givenOrder())
                      ? given
                      : analyzer.apply(document).withContext(given.context()));
      Evidence.Builder all = Evidence.builder();
      for (Guarded<FeatureExtractor> extractor : extractors) {
        Reading reading = readings.get(extractor.id());
        if (reading != null) {
          all.addAll(checked(extractor, extractor.call(unused -> reading.judge(order)), document));
        } else {
          FeatureVector own = extract(extractor, reordered.get());
          for (int i = 0; i < own.size(); i++) {
            all.add(Location.ofText(), own.name(i), own.value(i));
          }
        }
      }
      return all.build();
    };
  }

  private static FeatureVector extract(Guarded<FeatureExtractor> extractor, Analysis analysis) {
    Interruption.check();
    FeatureVector own = extractor.call(stage -> stage.extract(analysis));
    checkNames(extractor, own);
    return own;
  }

  private static Evidence checked(
      Guarded<FeatureExtractor> extractor, Evidence evidence, Document document) {
    checkNames(extractor, evidence.features());
    for (Evidence.Piece piece : evidence.pieces()) {
      if (!piece.location().isIn(document)) {
        throw extractor.broke("it placed evidence at " + piece.location() + ", outside the text");
      }
    }
    for (Suspicion each : evidence.suspicions()) {
      if (each.sentence() >= document.size()) {
        throw extractor.broke("it suspects sentence " + each.sentence() + ", outside the text");
      }
    }
    return evidence;
  }

  /** Names are sorted, so the first and the last speak for all. */
  private static void checkNames(Guarded<FeatureExtractor> extractor, FeatureVector own) {
    String prefix = extractor.id() + ":";
    if (own.size() > 0
        && !(own.name(0).startsWith(prefix) && own.name(own.size() - 1).startsWith(prefix))) {
      throw extractor.broke("the name of each feature must start with '" + prefix + "'");
    }
  }

  private record SummedPairs(List<Map.Entry<Guarded<?>, PairScores>> parts) implements PairScores {
    @Override
    public double precedes(int first, int second) {
      return sum(scores -> scores.precedes(first, second));
    }

    @Override
    public double adjoins(int first, int second) {
      return sum(scores -> scores.adjoins(first, second));
    }

    @Override
    public double opens(int sentence) {
      return sum(scores -> scores.opens(sentence));
    }

    private double sum(ToDoubleFunction<PairScores> score) {
      double sum = 0;
      for (Map.Entry<Guarded<?>, PairScores> part : parts) {
        double own = part.getKey().call(unused -> score.applyAsDouble(part.getValue()));
        if (!Double.isFinite(own)) {
          throw part.getKey().broke("it gave a pair the score " + own);
        }
        sum += own;
      }
      return sum;
    }
  }
}
