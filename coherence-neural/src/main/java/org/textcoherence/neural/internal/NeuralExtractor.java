package org.textcoherence.neural.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.internal.evidence.Precedence;
import org.textcoherence.neural.internal.evidence.ReadingEvidence;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.reading.ReadPairs;
import org.textcoherence.neural.internal.reading.ReadableDocument;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;

/** Gives a language model's reading of a text as evidence. */
public final class NeuralExtractor implements EvidenceExtractor {
  private static final int BATCH = 8;

  private final ModelFolder folder;
  private final Host host;
  private final LanguageModel model;

  /** Loads the language model in a folder. */
  public NeuralExtractor(ModelFolder folder, Host host) {
    this.folder = folder;
    this.host = host;
    this.model = new LanguageModel(folder.path(), host.threads());
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return prepareAll(List.of(analysis)).get(0);
  }

  @Override
  public List<Reading> prepareAll(List<Analysis> analyses) {
    List<ReadableDocument> read = ReadableDocument.readAll(analyses, model, host.progress());
    return IntStream.range(0, read.size())
        .<Reading>mapToObj(
            i ->
                order -> ReadingEvidence.of(read.get(i).inOrder(order), analyses.get(i).document()))
        .toList();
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

  /** Nothing is learnt here, but what a ranker learns holds for these weights alone. */
  @Override
  public byte[] payload() {
    return folder.checksum().getBytes(US_ASCII);
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    String trained = new String(payload, US_ASCII);
    if (!trained.matches("[0-9a-f]{64}")) {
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
    return this;
  }

  @Override
  public void close() {
    model.close();
  }
}
