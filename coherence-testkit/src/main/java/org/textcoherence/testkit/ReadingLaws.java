package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;

/** The further laws of an {@link EvidenceExtractor}. */
record ReadingLaws(EvidenceExtractor extractor) {
  /** Leaves room for sums in another order, and for batches in single precision. */
  private static final double TOLERANCE = 1e-3;

  void checkAnyOrder(Analysis text, Random random) {
    List<Integer> order = new ArrayList<>(text.givenOrder());
    Collections.shuffle(order, random);
    Reading reading = extractor.prepare(text);
    Evidence evidence =
        returning(() -> reading.judge(order), "Judge any order of the prepared sentences.");
    Document reordered = text.document().reorder(order);
    requireAlike(
        extractor.extract(reordered(text, order)),
        evidence.features(),
        "Judging an order must equal extracting from the reordered text. Prepare only what no order changes.");
    for (Evidence.Piece piece : evidence.pieces()) {
      require(
          piece.location().isIn(reordered),
          "Locate evidence by its place in the judged order, inside the text.",
          piece);
    }
    requireAlike(
        extractor.extract(text),
        reading.judge(text.givenOrder()).features(),
        "Make extract() the sum of the evidence for the given order, whichever order was judged before.");
    requireEqual(
        evidence,
        reading.judge(order),
        "Give the same evidence each time that an order is judged.");
  }

  /** Any extractor may score pairs. */
  static void checkPairs(FeatureExtractor extractor, Analysis text) {
    String mend =
        "Give each two sentences finite scores that do not depend on the order in which they came.";
    List<Integer> backwards = new ArrayList<>(text.givenOrder());
    Collections.reverse(backwards);
    int last = backwards.size() - 1;
    Optional<PairScores> given = returning(() -> extractor.pairScores(text), mend);
    if (given.isPresent() && last > 0) {
      PairScores reversed = extractor.pairScores(reordered(text, backwards)).orElseThrow();
      requireAlike(
          returning(() -> scores(given.get(), 0, last), mend), scores(reversed, last, 0), mend);
    }
  }

  private static FeatureVector scores(PairScores pairs, int first, int second) {
    return FeatureVector.of(
        Map.of(
            "precedes",
            pairs.precedes(first, second),
            "adjoins",
            pairs.adjoins(first, second),
            "opens",
            pairs.opens(first)));
  }

  private static Analysis reordered(Analysis text, List<Integer> order) {
    return text.reordered(order);
  }

  void checkBatch(List<Analysis> texts) {
    String mend = "Make prepareAll() return, for each text in turn, what prepare() does.";
    List<Reading> readings = returning(() -> extractor.prepareAll(texts), mend);
    requireEqual(texts.size(), readings.size(), mend);
    for (int i = 0; i < texts.size(); i++) {
      requireAlike(
          extractor.extract(texts.get(i)),
          readings.get(i).judge(texts.get(i).givenOrder()).features(),
          mend);
    }
  }

  void checkContext(Analysis text, Document context) {
    FeatureVector following =
        returning(
            () -> extractor.extract(text.withContext(context)), "Take a text with any context.");
    if (!extractor.readsContext()) {
      requireAlike(
          extractor.extract(text),
          following,
          "The context changed the evidence. Make readsContext() true.");
    }
  }

  private static void requireAlike(FeatureVector expected, FeatureVector actual, String mend) {
    if (expected.minus(actual).asMap().values().stream()
        .anyMatch(gap -> Math.abs(gap) > TOLERANCE)) {
      requireEqual(expected, actual, mend);
    }
  }
}
