package org.textcoherence.testkit;

import static org.textcoherence.testkit.Fault.ofExtractor;
import static org.textcoherence.testkit.Fault.ofRanker;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Location;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Ranker;

/** Broken extractors and rankers. */
final class LearningFaults {
  private LearningFaults() {}

  static List<Fault> ofExtractors() {
    return List.of(
        ofExtractor("takesAnyAnalysis", "finite", measuring(text -> 1.0 / text.entities().size())),
        ofExtractor("namesStartWithItsId", "with 'sound:'", text -> FeatureVector.of("size", 1)),
        ofExtractor(
            "givesAReasonInWords",
            "Optional.empty()",
            new Sound.EntityCount() {
              @Override
              public Optional<String> whyUndefined(Analysis analysis) {
                return Optional.of("");
              }
            }),
        ofExtractor(
            "ignoresOffsetsAndParagraphs",
            "indices alone",
            measuring(t -> t.document().sentences().stream().mapToInt(Sentence::start).sum())),
        ofExtractor(
            "readsOnlyTheLayersThatItNeeds",
            "needs(), which is []",
            new Sound.EntityCount() {
              @Override
              public FeatureVector extract(Analysis analysis) {
                return FeatureVector.of("sound:size", analysis.document().size());
              }
            }),
        ofExtractor(
            "learningLeavesItAsItIs",
            "return a new extractor",
            new Sound.EntityCount() {
              @Override
              public FeatureExtractor fit(Iterable<Analysis> training) {
                learnt++;
                return this;
              }
            }),
        ofExtractor(
            "declaresItsLanguages",
            "ISO 639",
            new Sound.EntityCount() {
              @Override
              public Set<String> languages() {
                return Set.of("English");
              }
            }),
        ofExtractor("itsPayloadRestoresIt", "read it back", restoring(payload -> 0)),
        ofExtractor(
            "refusesADamagedPayloadClearly",
            "throw ModelFileException",
            restoring(payload -> ByteBuffer.wrap(payload).getInt())));
  }

  static List<Fault> ofReadings() {
    return List.of(
        ofExtractor(
            "aReadingJudgesAnyOrder",
            "must equal extracting",
            locating(
                (text, order) ->
                    Evidence.builder()
                        .add(
                            Location.ofText(), "sound:first", order.isEmpty() ? 0 : order.get(0)))),
        ofExtractor(
            "aReadingJudgesAnyOrder",
            "inside the text",
            locating(
                (text, order) ->
                    Evidence.builder().add(Location.ofSentence(order.size()), "sound:past", 1))),
        ofExtractor(
            "aBatchAndAContextChangeOnlyWhatTheyShould",
            "readsContext()",
            locating(
                (text, order) ->
                    Evidence.builder()
                        .add(Location.ofText(), "sound:context", text.context().size()))));
  }

  private static EvidenceExtractor locating(
      BiFunction<Analysis, List<Integer>, Evidence.Builder> judge) {
    return text -> order -> judge.apply(text, order).build();
  }

  static List<Fault> ofRankers() {
    return List.of(
        ofRanker("learnsAnObviousPreference", "higher score", scoring(f -> f.get("test:bad"))),
        ofRanker("refusesToLearnFromNothing", "InvalidInputException", scoring(f -> 1)),
        ofRanker("scoresAreFinite", "also an empty one", scoring(f -> 1.0 / f.size())),
        ofRanker("contributionsAddUpToTheScore", "a part of its own", scoring(f -> 1)),
        ofRanker("aPayloadRestoresItsScorer", "restore() read all", scoring(f -> 1)),
        ofRanker(
            "refusesADamagedPayloadClearly",
            "throw ModelFileException",
            new Ranker() {
              @Override
              public Scorer train(List<Preference> pairs, long seed) {
                return Sound.sumOfDifferences(pairs, seed);
              }

              @Override
              public Scorer restore(byte[] payload) {
                return LinearModel.of(FeatureVector.of("last", payload[40]));
              }
            }));
  }

  private static FeatureExtractor measuring(ToDoubleFunction<Analysis> measure) {
    return text -> FeatureVector.of("sound:value", measure.applyAsDouble(text));
  }

  private static FeatureExtractor restoring(Function<byte[], Integer> read) {
    return new Sound.EntityCount() {
      @Override
      public FeatureExtractor restore(byte[] payload) {
        Sound.EntityCount restored = new Sound.EntityCount();
        restored.learnt = read.apply(payload);
        return restored;
      }
    };
  }

  private static Ranker scoring(ToDoubleFunction<FeatureVector> score) {
    return (pairs, seed) ->
        new Scorer() {
          @Override
          public double score(FeatureVector features) {
            return score.applyAsDouble(features);
          }

          @Override
          public FeatureVector contributions(FeatureVector features) {
            return FeatureVector.empty();
          }

          @Override
          public byte[] payload() {
            return new byte[0];
          }
        };
  }
}
