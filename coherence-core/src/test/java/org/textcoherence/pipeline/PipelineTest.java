package org.textcoherence.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.PluginException;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.testkit.Generators;
import org.textcoherence.testkit.GridInvariants;
import org.textcoherence.text.Text;

class PipelineTest {
  private static void assertBlames(Pipeline.Builder stages, String... words) {
    Pipeline pipeline = stages.build();
    assertThatThrownBy(() -> pipeline.features(pipeline.analyze(Text.of(Toys.FLOWING))))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll(words);
  }

  @Provide
  Arbitrary<Document> documents() {
    return Generators.documents();
  }

  @Property(seed = "1", tries = 100)
  void theGridFollowsTheMentionsAndItsRowsTheSentences(
      @ForAll("documents") Document document, @ForAll Random random) {
    Pipeline pipeline = Pipeline.builder().withoutParser().build();
    Analysis analysis = pipeline.analyze(document);
    List<Integer> order = new ArrayList<>(IntStream.range(0, document.size()).boxed().toList());
    Collections.shuffle(order, random);

    GridInvariants.matchesMentions(analysis.grid(), analysis);
    GridInvariants.rowsFollowSentences(d -> pipeline.analyze(d).grid(), document, order);
  }

  @Test
  void outputThatBreaksAContractNamesItsStage() {
    Token stray = Token.builder("Ann", 0, 3).dependency(7, "nsubj").build();
    assertBlames(
        Toys.pipeline()
            .parser(t -> Document.of(List.of(Sentence.of(t, 0, List.of(stray))), Set.of())),
        "The parser",
        "head 7");
    assertBlames(
        Toys.pipeline().parser(t -> Toys.PARSER.parse("Other words.")), "The parser", "offset 0");
    assertBlames(
        Toys.pipeline().coreference(d -> List.of(Entity.of("ghost", List.of(Mention.of(9, 0))))),
        "The coreference resolver",
        "'ghost' is outside");
    assertBlames(Toys.pipeline().roles(s -> List.of()), "The role assigner", "one role");
    assertBlames(
        Toys.pipeline().extractor("mine", a -> FeatureVector.of("mine:x", Double.NaN)),
        "'mine'",
        "NaN");
    assertBlames(
        Toys.pipeline().extractor("mine", a -> FeatureVector.of("x", 1)), "start with 'mine:'");
    assertBlames(Toys.pipeline().extractor("mine", a -> null), "'mine'", "null");
  }

  @Test
  void stagesThatDoNotFitFailWhenThePipelineIsBuilt() {
    Parser wordsOnly =
        new Parser() {
          @Override
          public Document parse(String text) {
            return Toys.PARSER.parse(text);
          }

          @Override
          public Set<Layer> provides() {
            return Set.of(Layer.WORDS);
          }
        };

    assertThatThrownBy(() -> Toys.pipeline().parser(wordsOnly).build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'none'", "TAGS");
  }

  @Test
  void aTextThatLacksALayerIsRefused() {
    Pipeline words = Toys.pipeline().preset(Preset.LSA).build();
    Analysis bare = Analysis.of(words.analyze(Text.of(Toys.FLOWING)).grid());

    assertThatThrownBy(() -> words.whyUndefined(bare))
        .hasMessageContainingAll("bare grid", "'lsa'");
    assertThatThrownBy(
            () ->
                Toys.pipeline().coreference("given").build().analyze(Text.of(Toys.FLOWING)).grid())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("CHAINS");
  }

  @Test
  void anUnknownSettingListsTheKnownOnes() {
    assertThatThrownBy(() -> Toys.pipeline().setting("maxlength", 2).build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'maxlength'", "max-length");
  }

  @Test
  void theRecipeRecordsDefaultsToo() {
    assertThat(Toys.pipeline().setting("salience", 4).build().recipe().settings().asMap())
        .containsEntry("salience", "4")
        .containsEntry("max-length", "3");
  }

  @Test
  void anInstanceStaysTheCallersToClose() {
    AtomicBoolean closed = new AtomicBoolean();
    FeatureExtractor mine =
        new FeatureExtractor() {
          @Override
          public FeatureVector extract(Analysis analysis) {
            return FeatureVector.empty();
          }

          @Override
          public void close() {
            closed.set(true);
          }
        };

    Toys.pipeline().extractor("mine", mine).build().close();

    assertThat(closed).isFalse();
  }
}
