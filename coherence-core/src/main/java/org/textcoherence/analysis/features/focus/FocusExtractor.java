package org.textcoherence.analysis.features.focus;

import java.util.Random;
import java.util.Set;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Whether each sentence, and each group of sentences, is of the same text as the others. */
public final class FocusExtractor extends TrainedExtractor {
  public static final FocusExtractor UNFITTED =
      new FocusExtractor(Network.even(SimilarityMatrix.INPUTS));

  private final Network network;

  private FocusExtractor(Network network) {
    this.network = network;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS);
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return new FocusReading(analysis, network);
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    return new FocusExtractor(
        SameTextTraining.learn(network, read(training, SentenceTraits::new), new Random(1)));
  }

  @Override
  public byte[] payload() {
    BinaryWriter out = new BinaryWriter();
    network.write(out);
    return out.toByteArray();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    BinaryReader in = new BinaryReader(payload, "What the model learnt of focus");
    FocusExtractor restored = new FocusExtractor(Network.read(in, SimilarityMatrix.INPUTS));
    in.expectEnd();
    return restored;
  }
}
