package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/**
 * The laws of a {@link FeatureExtractor}, before and after it is fitted. It gives finite features
 * for any analysis, named after its id. It reads only the layers that it declares, and never the
 * sentences' offsets or paragraphs. Fitting and restoring leave it as it is, and its payload brings
 * back what it learnt.
 *
 * <p>An {@link EvidenceExtractor} also judges any order as it would the reordered text, locates its
 * evidence inside the text, and reads alike alone and in a batch.
 */
public abstract class FeatureExtractorContract extends StageContract<FeatureExtractor> {
  /** For the subclass that names a provider. */
  protected FeatureExtractorContract() {
    super(FeatureExtractor.class, FeatureExtractorProvider.class);
  }

  @Override
  final Arbitrary<Call<FeatureExtractor>> calls() {
    return corpora().map(texts -> new Call<>(shown(texts), stage -> features(stage, texts)));
  }

  @Provide
  Arbitrary<List<Analysis>> corpora() {
    return Generators.analyses().list().ofMinSize(1).ofMaxSize(3);
  }

  @Property(seed = SEED)
  void takesAnyAnalysis(@ForAll("corpora") List<Analysis> texts) {
    returning(
        () -> features(stage(), texts),
        "Give finite features for any analysis: also one with no sentences or no entities.");
  }

  @Property(seed = SEED)
  void namesStartWithItsId(@ForAll("corpora") List<Analysis> texts) {
    String prefix = provider().id() + ":";
    for (FeatureVector features : features(stage(), texts)) {
      for (String name : features.asMap().keySet()) {
        require(name.startsWith(prefix), "Start each feature's name with '" + prefix + "'.", name);
      }
    }
  }

  @Property(seed = SEED)
  void givesAReasonInWords(@ForAll("corpora") List<Analysis> texts) {
    String mend = "Make whyUndefined() return a reason in words, or Optional.empty().";
    for (Analysis text : texts) {
      returning(() -> stage().whyUndefined(text), mend)
          .ifPresent(reason -> require(!reason.isBlank(), mend, "a blank reason"));
    }
  }

  @Property(seed = SEED)
  void ignoresOffsetsAndParagraphs(@ForAll("corpora") List<Analysis> texts) {
    List<Analysis> moved =
        texts.stream().map(text -> Disguises.over(Disguises.moved(text.document()), text)).toList();
    requireEqual(features(stage(), texts), features(stage(), moved), Disguises.IGNORE_POSITIONS);
  }

  @Property(seed = SEED)
  void readsOnlyTheLayersThatItNeeds(@ForAll("corpora") List<Analysis> texts) {
    Set<Layer> needs = stage().needs();
    String mend = Disguises.declareLayers(needs);
    List<Analysis> bare = texts.stream().map(text -> withOnly(needs, text)).toList();
    requireEqual(features(stage(), texts), returning(() -> features(stage(), bare), mend), mend);
  }

  @Property(seed = SEED)
  void learningLeavesItAsItIs(@ForAll("corpora") List<Analysis> texts) {
    List<FeatureVector> before = extract(stage(), texts);
    stage().restore(stage().fit(texts).payload());
    requireEqual(
        before,
        extract(stage(), texts),
        "Make fit() and restore() return a new extractor, and leave this one unchanged.");
  }

  @Property(seed = SEED)
  void itsPayloadRestoresIt(@ForAll("corpora") List<Analysis> texts) {
    String mend = "Write all that fit() learnt in payload(), and read it back in restore().";
    FeatureExtractor fitted = stage().fit(texts);
    FeatureExtractor restored = returning(() -> stage().restore(fitted.payload()), mend);
    requireEqual(extract(fitted, texts), extract(restored, texts), mend);
  }

  @Property(seed = SEED, tries = 2, shrinking = ShrinkingMode.OFF)
  void refusesADamagedPayloadClearly(@ForAll("corpora") List<Analysis> texts) {
    Payloads.requireClearRefusals(stage().fit(texts).payload(), stage()::restore);
  }

  @Property(seed = SEED)
  void aReadingJudgesAnyOrder(@ForAll("corpora") List<Analysis> texts, @ForAll long seed) {
    ReadingLaws.checkPairs(stage().fit(texts), texts.get(0));
    readingLaws(texts).forEach(laws -> laws.checkAnyOrder(texts.get(0), new Random(seed)));
  }

  @Property(seed = SEED)
  void aBatchAndAContextChangeOnlyWhatTheyShould(@ForAll("corpora") List<Analysis> texts) {
    for (ReadingLaws laws : readingLaws(texts)) {
      laws.checkBatch(texts);
      laws.checkContext(texts.get(0), texts.get(texts.size() - 1).document());
    }
  }

  private List<ReadingLaws> readingLaws(List<Analysis> texts) {
    return stage() instanceof EvidenceExtractor unfitted
            && stage().fit(texts) instanceof EvidenceExtractor fitted
        ? Stream.of(unfitted, fitted).distinct().map(ReadingLaws::new).toList()
        : List.of();
  }

  private static Analysis withOnly(Set<Layer> needs, Analysis text) {
    return needs.isEmpty()
        ? Analysis.of(text.grid())
        : Disguises.over(Disguises.withOnly(needs, text.document()), text);
  }

  private static List<FeatureVector> features(FeatureExtractor stage, List<Analysis> texts) {
    return List.of(stage, stage.fit(texts)).stream()
        .flatMap(extractor -> extract(extractor, texts).stream())
        .toList();
  }

  private static List<FeatureVector> extract(FeatureExtractor extractor, List<Analysis> texts) {
    return texts.stream().map(extractor::extract).toList();
  }

  private static Object shown(List<Analysis> texts) {
    return texts.stream().map(Analysis::document).toList();
  }
}
