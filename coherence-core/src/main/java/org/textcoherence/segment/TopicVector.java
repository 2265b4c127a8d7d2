package org.textcoherence.segment;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WeightedStems;

/** A sentence's word vectors beside its hashed stems, so that sums of sentences show both. */
final class TopicVector {
  private static final int STEM_SLOTS = 4096;
  private static final double SHARE_OF_STEMS = 1.22;

  /** A stem that is all over a text says little of its parts. */
  private static final double POWER_OF_COUNT = -0.3;

  private final float[] direction;
  private final int[] slots;
  private final float[] weights;

  private TopicVector(SentenceEmbedding gist, Multiset<Integer> counts) {
    WeightedStems stems = gist.stems();
    direction = gist.direction();
    slots = new int[stems.size()];
    weights = new float[stems.size()];
    double squares = 0.5;
    for (int i = 0; i < slots.length; i++) {
      slots[i] = direction.length + Math.floorMod(stems.stem(i), STEM_SLOTS);
      weights[i] =
          stems.weight(i) * (float) StrictMath.pow(counts.count(stems.stem(i)), POWER_OF_COUNT);
      squares += weights[i] * weights[i];
    }
    for (int i = 0; i < slots.length; i++) {
      weights[i] *= (float) (SHARE_OF_STEMS / Math.sqrt(squares));
    }
  }

  /** Returns a view that makes a sentence's vector each time that it is asked for. */
  static List<TopicVector> ofEach(Analysis analysis) {
    List<SentenceEmbedding> gists =
        analysis.document().sentences().stream()
            .map(each -> SentenceEmbedding.of(analysis, each))
            .toList();
    Multiset<Integer> counts = HashMultiset.create();
    for (SentenceEmbedding gist : gists) {
      IntStream.range(0, gist.stems().size()).forEach(i -> counts.add(gist.stems().stem(i)));
    }
    return Lists.transform(gists, gist -> new TopicVector(gist, counts));
  }

  float[] emptySum() {
    return new float[direction.length + STEM_SLOTS];
  }

  /** Adds this to a sum, and returns by how much the sum's squared length grows. */
  double addTo(float[] sum) {
    double growth =
        2 * SentenceEmbedding.dot(direction, sum) + SentenceEmbedding.dot(direction, direction);
    for (int d = 0; d < direction.length; d++) {
      sum[d] += direction[d];
    }
    for (int i = 0; i < slots.length; i++) {
      growth += weights[i] * (2 * sum[slots[i]] + weights[i]);
      sum[slots[i]] += weights[i];
    }
    return growth;
  }
}
