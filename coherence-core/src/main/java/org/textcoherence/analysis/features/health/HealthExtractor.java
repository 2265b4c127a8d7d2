package org.textcoherence.analysis.features.health;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Suspicion;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Stuffed, garbled, repeated and unfinished sentences, and pronouns with nothing to refer to. */
public final class HealthExtractor extends TrainedExtractor {
  public static final HealthExtractor UNFITTED =
      new HealthExtractor(new BigramModel(HashedWeights.even()));

  private static final Fault SALAD = Fault.of("garbled", "is word salad");

  private final BigramModel wordOrder;

  private HealthExtractor(BigramModel wordOrder) {
    this.wordOrder = wordOrder;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);
  }

  @Override
  public Set<String> checks() {
    return Set.of(SALAD.kind());
  }

  @Override
  public Reading prepare(Analysis analysis) {
    Document document = analysis.document();
    List<double[]> logOdds = document.sentences().stream().map(wordOrder::logOdds).toList();
    Supplier<List<HealthFeature>> features =
        Suppliers.memoize(
            () ->
                ImmutableList.<HealthFeature>builder()
                    .addAll(SentenceFaults.of(document, logOdds))
                    .add(
                        new Repetitions(analysis),
                        new DanglingPronouns(analysis),
                        new Ending(document))
                    .build());
    return new Reading() {
      @Override
      public Evidence judge(List<Integer> order) {
        SentenceOrder steps = SentenceOrder.of(order, document);
        Evidence.Builder evidence = Evidence.builder();
        features.get().forEach(each -> each.addTo(evidence, steps));
        return evidence.build();
      }

      /** The mean log-odds of a sentence's neighbours say whether they stand by chance. */
      @Override
      public List<Suspicion> suspicions(List<Integer> order) {
        return IntStream.range(0, order.size())
            .mapToObj(
                place ->
                    new Suspicion(
                        place,
                        SALAD,
                        LogOdds.probability(
                            -Arrays.stream(logOdds.get(order.get(place))).average().orElse(0))))
            .toList();
      }
    };
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    return new HealthExtractor(
        wordOrder.learn(
            read(training, (text, index) -> BigramModel.words(text.document().sentence(index))),
            new Random(1)));
  }

  @Override
  public byte[] payload() {
    BinaryWriter out = new BinaryWriter();
    wordOrder.weights().write(out);
    return out.toByteArray();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    BinaryReader in = new BinaryReader(payload, "What the model learnt of word order");
    HealthExtractor restored = new HealthExtractor(new BigramModel(HashedWeights.read(in)));
    in.expectEnd();
    return restored;
  }
}
