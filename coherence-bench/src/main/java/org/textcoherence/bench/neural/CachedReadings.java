package org.textcoherence.bench.neural;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;
import org.textcoherence.api.Sentence;
import org.textcoherence.neural.NeuralExtractorProvider;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;

/**
 * The extractor {@code neural}, with its evidence for each text's given order kept in a file, since
 * reading takes hours. Delete the file when the extractor changes.
 */
final class CachedReadings implements FeatureExtractor {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final FeatureExtractor neural;
  private final Path file;
  private final Map<String, Stored> known = new ConcurrentHashMap<>();

  record Stored(String key, List<Piece> pieces, Map<Integer, Double> links) {}

  record Piece(
      boolean transition,
      int sentence,
      String feature,
      double value,
      String kind,
      String complaint,
      double severity) {}

  CachedReadings(Path file) throws IOException {
    NeuralExtractorProvider provider = new NeuralExtractorProvider();
    this.neural = provider.create(provider.defaults());
    this.file = file;
    if (Files.exists(file)) {
      JSON.readerFor(Stored.class)
          .<Stored>readValues(file.toFile())
          .forEachRemaining(each -> known.put(each.key, each));
    }
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    return prepare(analysis).features(analysis.givenOrder());
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return prepareAll(List.of(analysis)).get(0);
  }

  @Override
  public List<Reading> prepareAll(List<Analysis> texts) {
    List<Analysis> unread =
        texts.stream().filter(each -> !known.containsKey(key(each))).distinct().toList();
    Streams.forEachPair(
        unread.stream(),
        neural.prepareAll(unread).stream(),
        (text, reading) -> store(text, reading.judge(text.givenOrder())));
    return texts.stream()
        .<Reading>map(
            text ->
                order ->
                    order.equals(text.givenOrder())
                        ? restore(requireNonNull(known.get(key(text))))
                        : locate(text.reordered(order)))
        .toList();
  }

  @Override
  public Evidence locate(Analysis analysis) {
    return prepare(analysis).judge(analysis.givenOrder());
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

  private static String key(Analysis text) {
    List<Object> parts =
        List.of(
            text.context(),
            Lists.transform(text.document().sentences(), Sentence::plainText),
            Lists.transform(text.givenOrder(), text.document()::placement));
    return Hashing.sha256().hashUnencodedChars(parts.toString()).toString();
  }

  private synchronized void store(Analysis text, Evidence evidence) {
    List<Piece> pieces = new ArrayList<>();
    for (Evidence.Piece each : evidence.pieces()) {
      Optional<Fault> fault = each.fault();
      pieces.add(
          new Piece(
              each.location().scope() == Location.Scope.TRANSITION,
              each.location().sentence(),
              each.feature(),
              each.value(),
              fault.map(Fault::kind).orElse(""),
              fault.map(Fault::complaint).orElse(""),
              fault.map(Fault::severity).orElse(0.0)));
    }
    Map<Integer, Double> links = new TreeMap<>();
    text.givenOrder()
        .forEach(into -> evidence.link(into).ifPresent(logOdds -> links.put(into, logOdds)));
    Stored stored = new Stored(key(text), pieces, links);
    known.put(stored.key, stored);
    try {
      Files.writeString(
          file,
          JSON.writeValueAsString(stored) + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Evidence restore(Stored stored) {
    Evidence.Builder evidence = Evidence.builder();
    for (Piece each : stored.pieces) {
      evidence.add(
          each.transition
              ? Location.ofTransition(each.sentence)
              : Location.ofSentence(each.sentence),
          each.feature,
          each.value,
          each.kind.isEmpty()
              ? null
              : Fault.of(each.kind, each.complaint).withSeverity(each.severity));
    }
    stored.links.forEach(evidence::link);
    return evidence.build();
  }
}
