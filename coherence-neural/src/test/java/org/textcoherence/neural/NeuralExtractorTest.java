package org.textcoherence.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Score;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.PairScores;
import org.textcoherence.text.Text;
import org.textcoherence.training.Trainer;

/** Runs the extractor on the tiny model, whose window is 128 tokens of about a letter each. */
class NeuralExtractorTest {
  private static final String STORM = "A storm damaged the pier.";
  private static final String REPAIR = "It won't be mended before May.";
  private static final List<Long> PROGRESS = new ArrayList<>();

  @TempDir static Path folder;
  private static Pipeline pipeline;

  @BeforeAll
  static void load() {
    pipeline =
        Pipeline.builder()
            .features(List.of("neural"))
            .setting("neural.model", new TinyModel().writeTo(folder.resolve("tiny")))
            .host(Host.defaults().withProgress((task, done, total) -> PROGRESS.add(total - done)))
            .build();
  }

  @AfterAll
  static void close() {
    pipeline.close();
  }

  private static FeatureVector features(Text text) {
    return pipeline.features(pipeline.analyze(text));
  }

  private static Evidence evidence(Analysis text) {
    return pipeline.prepare(List.of(text)).get(0).judge(text.givenOrder());
  }

  private static double valueAt(Evidence evidence, String feature, int sentence) {
    return evidence.pieces().stream()
        .filter(piece -> piece.feature().equals(feature) && piece.location().sentence() == sentence)
        .mapToDouble(Evidence.Piece::value)
        .sum();
  }

  @Test
  void layoutMarkupAndTokenisingMoveNothing() {
    FeatureVector clean = features(Text.of(STORM + " " + REPAIR));
    assertThat(clean.get("neural:gain")).isNotZero();
    assertThat(
            List.of(
                Text.of("A storm damaged\nthe  pier.\n\nIt won’t be mended before May.\n"),
                Text.ofMarkdown("# News\n\nA **storm** damaged the [pier](a.html).\n\n" + REPAIR),
                Text.ofSentences(
                    List.of(
                        "A storm damaged the pier .", " ", "It wo n't be mended before May ."))))
        .allSatisfy(text -> assertThat(features(text)).isEqualTo(clean));
  }

  @Test
  void aSentenceLongerThanAWindowIsReadToItsEnd() {
    String start = "The crew hauled the nets and ".repeat(20);
    assertThat(features(Text.ofSentences(List.of(STORM, start + "sang."))).get("neural:gain"))
        .isNotEqualTo(
            features(Text.ofSentences(List.of(STORM, start + "slept."))).get("neural:gain"));
  }

  @Test
  void aLongTextIsReadThroughoutAndShowsProgress() {
    List<String> sentences =
        IntStream.range(0, 150).mapToObj(i -> "Boat " + i + " left the harbour.").toList();
    PROGRESS.clear();
    Evidence evidence = evidence(pipeline.analyze(Text.ofSentences(sentences)));
    assertThat(IntStream.range(1, 150)).allMatch(into -> evidence.link(into).isPresent());
    assertThat(PROGRESS).hasSizeGreaterThan(5).endsWith(0L).doesNotHaveDuplicates();
  }

  @Test
  void aContextIsReadAndNotJudged() {
    Analysis answer = pipeline.analyze(Text.of(REPAIR));
    Evidence after = evidence(answer.withContext(pipeline.parse(Text.of(STORM.repeat(30)))));
    assertThat(valueAt(evidence(answer), "neural:support", 0)).isZero();
    assertThat(valueAt(after, "neural:support", 0)).isNotZero();
    assertThat(after.pieces()).allMatch(piece -> piece.location().sentence() == 0);
  }

  @Test
  void scoresPairsAlikeInWhateverOrderTheyAreGiven() {
    PairScores given = pairs(STORM, REPAIR, " ", "Nobody was hurt.");
    PairScores turned = pairs("Nobody was hurt.", " ", REPAIR, STORM);
    assertThat(given.precedes(0, 1))
        .isNotZero()
        .isCloseTo(-given.precedes(1, 0), within(1e-9))
        .isCloseTo(turned.precedes(3, 2), within(1e-3));
    assertThat(given.adjoins(1, 3)).isNotZero().isCloseTo(turned.adjoins(2, 0), within(1e-3));
    assertThat(given.precedes(2, 0) + given.adjoins(0, 2)).isFinite();
  }

  private static PairScores pairs(String... sentences) {
    return pipeline
        .pairScores(pipeline.analyze(Text.ofSentences(List.of(sentences))))
        .orElseThrow();
  }

  @Test
  void trainsOnRatingsAndThenKnowsItsLanguageModel() {
    List<Example> rated =
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    Example.builder("t" + i, Text.of(STORM + " It cost " + i * 37 + " pounds."))
                        .rating(i % 4)
                        .build())
            .toList();
    Path file = folder.resolve("own.model");
    Trainer.of(pipeline).train(Corpus.of(rated)).save(file);

    Path moved = new TinyModel().writeTo(folder.resolve("moved"));
    try (Coherence own = Coherence.builder().model(file).setting("neural.model", moved).build()) {
      List<Score> batched = own.scoreAll(rated.stream().map(Example::text)).toList();
      for (int i = 0; i < rated.size(); i++) {
        assertThat(batched.get(i).value())
            .isCloseTo(own.score(rated.get(i).text()).value(), within(1e-3));
      }
      assertThat(own.score("1 2 3. 4 5 6.").isDefined()).isFalse();
    }
    TinyModel other = new TinyModel();
    other.seed = 2;
    Coherence.Builder mismatch =
        Coherence.builder()
            .model(Model.load(file))
            .setting("neural.model", other.writeTo(folder.resolve("other")));
    assertThatThrownBy(mismatch::build)
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("another model's", "train");
  }
}
