package org.textcoherence.bench.neural;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs.Pair;

/** Pairs of a text and a damaged copy, not yet scored, so that they can be read in batches. */
final class Damaged {
  static final ImmutableList<Corruption> KINDS =
      ImmutableList.of(Corruption.SHUFFLE, Corruption.SWAP, Corruption.INSERT, Corruption.DOUBLE);

  private Damaged() {}

  static List<Pair<Analysis>> pairs(List<Example> texts, int perKind, Pipeline pipeline) {
    Corpus corpus = Corpus.of(texts).withPairsPerText(perKind * KINDS.size());
    return new Pairing(corpus, pipeline, Options.defaults(), KINDS)
        .measure("", analysis -> analysis)
        .pairs();
  }

  static List<Preference> preferences(List<Pair<Analysis>> pairs, Pipeline pipeline) {
    List<Analysis> both =
        pairs.stream()
            .flatMap(pair -> Stream.of(pair.better().measure(), pair.worse().measure()))
            .toList();
    List<FeatureVector> features =
        Streams.zip(
                both.stream(),
                pipeline.prepare(both).stream(),
                (text, reading) -> reading.features(text.givenOrder()))
            .toList();
    return Lists.partition(features, 2).stream()
        .map(two -> Preference.of(two.get(0), two.get(1)))
        .toList();
  }

  static List<Pair<Analysis>> of(Corruption kind, List<Pair<Analysis>> pairs) {
    return pairs.stream().filter(pair -> pair.corruption().orElseThrow() == kind).toList();
  }
}
