package org.textcoherence.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Samples;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Reading;
import org.textcoherence.text.Text;

class JudgementTest {
  private final AtomicInteger parsed = new AtomicInteger();
  private final AtomicInteger prepared = new AtomicInteger();
  private final AtomicInteger computed = new AtomicInteger();
  private final Function<Sentence, Integer> shared = sentence -> computed.incrementAndGet();

  @TempDir Path folder;

  @Test
  void aTextIsParsedAndPreparedOnceWhateverIsAsked() {
    Parser parser =
        new Parser() {
          @Override
          public Document parse(String text) {
            parsed.incrementAndGet();
            return Document.of(
                Pattern.compile("\\w+")
                    .matcher(text)
                    .results()
                    .map(
                        word ->
                            Sentence.of(
                                word.group(),
                                word.start(),
                                List.of(
                                    Token.builder(word.group(), word.start(), word.end()).build())))
                    .toList(),
                provides());
          }
        };
    Model model =
        Model.of(
            Recipe.builder().features(List.of("a", "b")).build(),
            LinearModel.of(FeatureVector.empty()));
    Judgement judgement =
        Coherence.builder()
            .model(model)
            .parser(parser)
            .extractor("a", counting(1))
            .extractor("b", counting(1))
            .build()
            .judge(Text.of("one two three"));

    judgement.merit();
    judgement.scoreOf(List.of(2, 0, 1));
    Explanation.of(judgement, Set.of());

    assertThat(List.of(parsed.get(), prepared.get(), computed.get())).containsExactly(1, 2, 3);
  }

  @Test
  void aNewerPayloadIsRefusedByName() {
    Path file = folder.resolve("newer.model");
    Recipe recipe = Recipe.builder().features(List.of("a")).payload("a", new byte[1], 3).build();
    Model.of(recipe, LinearModel.of(FeatureVector.empty())).save(file);
    Coherence.Builder builder = Coherence.builder().withoutParser().model(file);

    assertThat(builder.extractor("a", counting(3)).build().model().recipe().payloadVersion("a"))
        .isEqualTo(3);
    assertThatThrownBy(builder.extractor("a", counting(2))::build)
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("'a'", "version 3", "version 2");
  }

  @Test
  void aModelsStoredThresholdsDecideItsFindings() {
    Path file = folder.resolve("quiet.model");
    Text twice =
        Text.of(
            Samples.document(
                List.of("The river river river river river rose.", "The village had no bridge.")));
    Model.bundled("general")
        .withThresholds(FeatureVector.of("health:stuffing/stuffing", 99))
        .save(file);

    assertThat(Coherence.builder().withoutParser().build().explain(twice).findings())
        .extracting(Finding::label)
        .contains("stuffing");
    assertThat(Coherence.builder().withoutParser().model(file).build().explain(twice).findings())
        .extracting(Finding::label)
        .doesNotContain("stuffing");
  }

  private EvidenceExtractor counting(int version) {
    return new EvidenceExtractor() {
      @Override
      public Reading prepare(Analysis analysis) {
        prepared.incrementAndGet();
        analysis.document().sentences().forEach(each -> analysis.shared(shared, each));
        return order -> Evidence.builder().build();
      }

      @Override
      public int payloadVersion() {
        return version;
      }
    };
  }
}
