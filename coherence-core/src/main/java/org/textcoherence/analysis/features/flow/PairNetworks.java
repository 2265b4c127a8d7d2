package org.textcoherence.analysis.features.flow;

import java.util.List;
import java.util.Random;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.analysis.features.classifiers.SparseInput;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Judges two sentences by themselves: which comes first, and whether they are neighbours. */
record PairNetworks(Network precedence, Network adjacency) {
  static final PairNetworks EVEN =
      new PairNetworks(Network.even(LinkFeatures.INPUTS), Network.even(LinkFeatures.INPUTS));

  private static final int ROUNDS = 6;
  private static final double RATE = 0.15;
  private static final int LONGEST_LESSON = 14;

  PairNetworks learn(List<List<SentenceProfile>> texts, Random random) {
    Network.Learner precedence = new Network.Learner(this.precedence, random);
    Network.Learner adjacency = new Network.Learner(this.adjacency, random);
    TrainedExtractor.rounds(
        ROUNDS,
        texts.size(),
        random,
        index -> {
          ProfiledText text = ProfiledText.drawnFrom(texts.get(index), LONGEST_LESSON, random);
          int size = text.profiles.size();
          for (int first = 0; first + 1 < size; first++) {
            int later = first + 1 + (random.nextBoolean() ? 0 : random.nextInt(size - 1 - first));
            SparseInput forward = LinkFeatures.ofPair(text, first, later).copy();
            SparseInput backward = LinkFeatures.ofPair(text, later, first);
            double error =
                LogOdds.error(
                    precedence.network().apply(forward) - precedence.network().apply(backward),
                    true);
            precedence.push(forward, error, RATE);
            precedence.push(backward, -error, RATE);
            adjacency.push(
                forward,
                LogOdds.error(adjacency.network().apply(forward), later == first + 1),
                RATE);
            adjacency.push(
                backward, LogOdds.error(adjacency.network().apply(backward), false) / 2, RATE);
          }
        });
    return new PairNetworks(precedence.network(), adjacency.network());
  }

  static PairNetworks read(BinaryReader in) {
    return new PairNetworks(
        Network.read(in, LinkFeatures.INPUTS), Network.read(in, LinkFeatures.INPUTS));
  }

  void write(BinaryWriter out) {
    precedence.write(out);
    adjacency.write(out);
  }

  double precedes(ProfiledText text, int first, int second) {
    return precedence.apply(LinkFeatures.ofPair(text, first, second))
        - precedence.apply(LinkFeatures.ofPair(text, second, first));
  }

  double adjoins(ProfiledText text, int first, int second) {
    return adjacency.apply(LinkFeatures.ofPair(text, first, second));
  }
}
