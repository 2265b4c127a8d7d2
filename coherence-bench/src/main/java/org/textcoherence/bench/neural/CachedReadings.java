package org.textcoherence.bench.neural;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.neural.NeuralExtractorProvider;
import org.textcoherence.neural.internal.NeuralExtractor;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;

/** The extractor {@code neural}, which takes its readings from a cache. */
final class CachedReadings implements EvidenceExtractor {
  private final NeuralExtractor neural;
  private final ReadingCache cache;
  private final Probe probe = Probe.bundled();

  CachedReadings(ReadingCache cache) {
    NeuralExtractorProvider provider = new NeuralExtractorProvider();
    this.neural = (NeuralExtractor) provider.create(provider.defaults());
    this.cache = cache;
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return prepareAll(List.of(analysis)).get(0);
  }

  @Override
  public List<Reading> prepareAll(List<Analysis> texts) {
    return Streams.<Analysis, Evidence, Reading>zip(
            texts.stream(),
            Streams.zip(texts.stream(), cache.read(texts).stream(), this::evidence),
            (text, given) ->
                order -> order.equals(text.givenOrder()) ? given : locate(text.reordered(order)))
        .toList();
  }

  private Evidence evidence(Analysis text, ReadText read) {
    List<ReadSentence> probed =
        List.copyOf(
            Lists.transform(
                read.sentences(),
                each ->
                    new ReadSentence(
                        each.place(),
                        each.tokens(),
                        each.alone(),
                        each.inPlace(),
                        probe.logOdds(each.readout()))));
    return neural.evidence(new ReadText(read.context(), probed, read.ending()), text.document());
  }

  @Override
  public Optional<PairScores> pairScores(Analysis analysis) {
    return neural.pairScores(analysis);
  }

  @Override
  public int batchSize() {
    return neural.batchSize();
  }

  @Override
  public boolean readsContext() {
    return true;
  }

  @Override
  public byte[] payload() {
    return neural.payload();
  }

  @Override
  public int payloadVersion() {
    return neural.payloadVersion();
  }
}
