package org.textcoherence.bench.neural;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.textcoherence.api.Analysis;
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

  static List<Pair<Analysis>> of(Corruption kind, List<Pair<Analysis>> pairs) {
    return pairs.stream().filter(pair -> pair.corruption().orElseThrow() == kind).toList();
  }
}
