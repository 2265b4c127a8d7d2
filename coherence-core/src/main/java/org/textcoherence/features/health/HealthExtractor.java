package org.textcoherence.features.health;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Layer;
import org.textcoherence.features.learning.LearningExtractor;
import org.textcoherence.features.learning.Sequence;
import org.textcoherence.features.learning.WordWeights;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.storage.BinaryReader;
import org.textcoherence.storage.BinaryWriter;

/** Stuffed, garbled, repeated and unfinished sentences, and pronouns with nothing to refer to. */
public final class HealthExtractor extends LearningExtractor {
  public static final HealthExtractor UNFITTED =
      new HealthExtractor(new WordOrder(WordWeights.even()));

  private final WordOrder wordOrder;

  private HealthExtractor(WordOrder wordOrder) {
    this.wordOrder = wordOrder;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);
  }

  @Override
  public Set<String> checks() {
    return Set.of(SentenceChecks.SALAD.kind());
  }

  @Override
  public Reading prepare(Analysis analysis) {
    Document document = analysis.document();
    List<Check> checks = new ArrayList<>(SentenceChecks.of(document, wordOrder));
    checks.addAll(
        List.of(new Repetitions(analysis), new DanglingPronouns(analysis), new Ending(document)));
    return order -> {
      Sequence steps = Sequence.of(order, document);
      Evidence.Builder evidence = Evidence.builder();
      checks.forEach(check -> check.addTo(evidence, steps));
      return evidence.build();
    };
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    return new HealthExtractor(
        WordOrder.learn(
            read(training, (sentence, roles) -> WordOrder.words(sentence)), new Random(1)));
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
    HealthExtractor restored = new HealthExtractor(new WordOrder(WordWeights.read(in)));
    in.expectEnd();
    return restored;
  }
}
