package org.textcoherence.neural.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.internal.evidence.GainEvidence;
import org.textcoherence.neural.internal.evidence.Precedence;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.neural.internal.evidence.ProbeEvidence;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.reading.ReadPairs;
import org.textcoherence.neural.internal.reading.ReadText;
import org.textcoherence.neural.internal.reading.ReadableDocument;
import org.textcoherence.neural.internal.reading.ReadingMethod;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;

/** Gives a language model's reading of a text as evidence, with its probe's if it has one. */
public final class NeuralExtractor implements EvidenceExtractor {
  private static final int BATCH = 8;
  private static final int CHECKSUM_LENGTH = 64;

  private final ModelFolder folder;
  private final Host host;
  private final LanguageModel model;
  private final @Nullable Probe probe;

  /** A restored extractor borrows the language model from the one that restored it. */
  private final boolean ownsModel;

  /** Loads the language model in a folder. */
  public NeuralExtractor(ModelFolder folder, @Nullable Probe probe, Host host) {
    this(folder, probe, host, new LanguageModel(folder.path(), host.threads()), true);
  }

  private NeuralExtractor(
      ModelFolder folder,
      @Nullable Probe probe,
      Host host,
      LanguageModel model,
      boolean ownsModel) {
    this.folder = folder;
    this.probe = probe;
    this.host = host;
    this.model = model;
    this.ownsModel = ownsModel;
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return prepareAll(List.of(analysis)).get(0);
  }

  @Override
  public List<Reading> prepareAll(List<Analysis> analyses) {
    ReadingMethod method =
        probe == null ? ReadingMethod.EXACT : ReadingMethod.probed(probe::logOdds);
    List<ReadableDocument> read =
        ReadableDocument.readAll(analyses, model, method, host.progress());
    return IntStream.range(0, read.size())
        .<Reading>mapToObj(
            i -> order -> evidence(read.get(i).inOrder(order), analyses.get(i).document()))
        .toList();
  }

  /** Returns the evidence of a reading whose readouts are those of this extractor's probe. */
  public Evidence evidence(ReadText text, Document document) {
    Evidence gains = GainEvidence.of(text, document);
    return probe == null
        ? gains
        : Evidence.builder().addAll(gains).addAll(ProbeEvidence.of(text, document)).build();
  }

  @Override
  public Optional<PairScores> pairScores(Analysis analysis) {
    ReadPairs read = new ReadPairs(analysis.document(), Precedence.WORDS, model, host.progress());
    return Optional.of(new Precedence(read));
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public boolean readsContext() {
    return true;
  }

  @Override
  public Optional<String> whyUndefined(Analysis analysis) {
    boolean words =
        analysis.document().sentences().stream()
            .anyMatch(sentence -> sentence.plainText().codePoints().anyMatch(Character::isLetter));
    return words ? Optional.empty() : Optional.of("the text has no words");
  }

  /**
   * What a ranker learns holds for this language model and this probe alone, so both are stored.
   */
  @Override
  public byte[] payload() {
    byte[] weights = probe == null ? new byte[0] : probe.toBytes();
    return ByteBuffer.allocate(CHECKSUM_LENGTH + weights.length)
        .put(folder.checksum().getBytes(US_ASCII))
        .put(weights)
        .array();
  }

  /** Version 1 is the same, but never has a probe. */
  @Override
  public int payloadVersion() {
    return 2;
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    String trained = new String(Arrays.copyOf(payload, CHECKSUM_LENGTH), US_ASCII);
    if (!trained.matches("[0-9a-f]+")) {
      throw new ModelFileException("The model does not name its language model; train it again");
    }
    if (!trained.equals(folder.checksum())) {
      throw new ModelFileException(
          "The model was fitted to a language model whose weights have the SHA-256 "
              + trained
              + ", and those in "
              + folder.path()
              + " are damaged or another model's. Fetch them again, or train a model on them with"
              + " the extractor 'neural'");
    }
    byte[] weights = Arrays.copyOfRange(payload, CHECKSUM_LENGTH, payload.length);
    return new NeuralExtractor(
        folder, weights.length == 0 ? null : Probe.of(weights), host, model, false);
  }

  @Override
  public void close() {
    if (ownsModel) {
      model.close();
    }
  }
}
