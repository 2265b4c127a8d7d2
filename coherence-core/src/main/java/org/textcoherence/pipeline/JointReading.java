package org.textcoherence.pipeline;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Suspicion;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.Interruption;

/**
 * The readings of all extractors, as one. An extractor prepares the text when it is first needed,
 * and evidence that breaks its contract is refused.
 */
record JointReading(Analysis analysis, int index, List<Part> parts) implements Reading {
  /** An extractor, and its reading of each text. */
  record Part(Guarded<FeatureExtractor> extractor, Supplier<List<Reading>> readings) {}

  /** Each extractor prepares all the texts at once, in batches of its own size. */
  static List<Reading> of(List<Analysis> texts, List<Guarded<FeatureExtractor>> extractors) {
    List<Part> parts = new ArrayList<>();
    for (Guarded<FeatureExtractor> extractor : extractors) {
      parts.add(new Part(extractor, Suppliers.memoize(() -> prepare(extractor, texts))));
    }
    List<Reading> all = new ArrayList<>();
    for (Analysis text : texts) {
      all.add(new JointReading(text, all.size(), parts));
    }
    return List.copyOf(all);
  }

  private static List<Reading> prepare(Guarded<FeatureExtractor> extractor, List<Analysis> texts) {
    List<Reading> all = new ArrayList<>();
    for (List<Analysis> batch :
        Lists.partition(texts, Math.max(1, extractor.call(FeatureExtractor::batchSize)))) {
      all.addAll(extractor.call(stage -> List.copyOf(stage.prepareAll(batch))));
    }
    if (all.size() != texts.size()) {
      throw extractor.broke("it made " + all.size() + " readings of " + texts.size() + " texts");
    }
    return all;
  }

  @Override
  public FeatureVector features(List<Integer> order) {
    FeatureVector all = FeatureVector.empty();
    for (Part part : parts) {
      all = all.plus(named(part.extractor, ask(part, reading -> reading.features(order))));
    }
    return all;
  }

  @Override
  public Evidence judge(List<Integer> order) {
    Evidence.Builder all = Evidence.builder();
    Document reordered = analysis.reordered(order).document();
    for (Part part : parts) {
      Evidence own = ask(part, reading -> reading.judge(order));
      named(part.extractor, own.features());
      for (Evidence.Piece piece : own.pieces()) {
        // A bare grid has rows, but no sentences.
        if (reordered.size() > 0
            ? !piece.location().isIn(reordered)
            : piece.location().sentence() > order.size()) {
          throw part.extractor.broke(
              "it placed evidence at " + piece.location() + ", outside the text");
        }
      }
      all.addAll(own);
    }
    return all.build();
  }

  /** Asks only the extractors that name a check. */
  @Override
  public List<Suspicion> suspicions(List<Integer> order) {
    List<Suspicion> all = new ArrayList<>();
    for (Part part : parts) {
      if (!part.extractor.call(FeatureExtractor::checks).isEmpty()) {
        all.addAll(ask(part, reading -> reading.suspicions(order)));
        if (all.stream().anyMatch(each -> each.sentence() >= order.size())) {
          throw part.extractor.broke("it suspects a sentence outside the text");
        }
      }
    }
    return all;
  }

  private <T> T ask(Part part, Function<Reading, T> question) {
    Interruption.check();
    Reading reading = part.readings.get().get(index);
    return part.extractor.call(unused -> question.apply(reading));
  }

  /** Names are sorted, so the first and the last speak for all. */
  private static FeatureVector named(Guarded<FeatureExtractor> extractor, FeatureVector own) {
    String prefix = extractor.id() + ":";
    if (own.size() > 0
        && !(own.name(0).startsWith(prefix) && own.name(own.size() - 1).startsWith(prefix))) {
      throw extractor.broke("the name of each feature must start with '" + prefix + "'");
    }
    return own;
  }
}
