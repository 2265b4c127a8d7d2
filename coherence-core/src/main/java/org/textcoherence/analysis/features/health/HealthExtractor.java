package org.textcoherence.analysis.features.health;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Stuffed, garbled, repeated and unfinished sentences, and pronouns with nothing to refer to. */
public final class HealthExtractor extends TrainedExtractor {
  public static final HealthExtractor UNFITTED =
      new HealthExtractor(new BigramModel(HashedWeights.even()));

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
    return Set.of(SentenceFaults.SALAD.kind());
  }

  @Override
  public Reading prepare(Analysis analysis) {
    Document document = analysis.document();
    List<HealthFeature> checks = new ArrayList<>(SentenceFaults.of(document, wordOrder));
    checks.addAll(
        List.of(new Repetitions(analysis), new DanglingPronouns(analysis), new Ending(document)));
    return order -> {
      SentenceOrder steps = SentenceOrder.of(order, document);
      Evidence.Builder evidence = Evidence.builder();
      checks.forEach(check -> check.addTo(evidence, steps));
      return evidence.build();
    };
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    return new HealthExtractor(
        BigramModel.learn(
            read(training, (sentence, roles) -> BigramModel.words(sentence)), new Random(1)));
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
