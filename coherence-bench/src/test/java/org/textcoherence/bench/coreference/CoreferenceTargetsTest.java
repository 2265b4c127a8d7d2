package org.textcoherence.bench.coreference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.analysis.coreference.GivenChainsProvider;
import org.textcoherence.analysis.coreference.NounIdentityProvider;
import org.textcoherence.analysis.coreference.RulesProvider;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.tables.Experiment;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.text.Text;

@Tag("data")
class CoreferenceTargetsTest {
  private final DataFolder data = DataFolder.fromProperty();

  @ParameterizedTest
  @CsvSource({
    "none, earthquakes, 0.830",
    "none, accidents, 0.880",
    "rules, earthquakes, 0.872",
    "rules, accidents, 0.900"
  })
  void thePapersModelOrdersRawSentences(String resolver, String genre, double target) {
    Experiment set =
        new Experiment(
            Corpus.of(data.ordering(genre + "-train")), Corpus.of(data.ordering(genre + "-test")));
    Evaluation test = set.run(Pipeline.builder().preset(Preset.PAPER).coreference(resolver), false);
    assertThat(test.accuracy().orElseThrow().value()).isGreaterThanOrEqualTo(target);
  }

  @Test
  void rulesBeatNounIdentity() {
    List<Document> gum = data.treebank("gum-dev");

    assertThat(f1(gum, new RulesProvider().create(Settings.none())))
        .isGreaterThan(f1(gum, new NounIdentityProvider().create(Settings.none())));
  }

  @Test
  @EnabledIf(value = "hasCoreNlpModels", disabledReason = "Needs the profile corenlp-models")
  void rulesComeWithinFivePointsOfCoreNlp() {
    List<Document> gum = data.treebank("gum-dev");

    assertThat(f1(gum, new RulesProvider().create(Settings.none())))
        .isGreaterThan(CompareResolvers.accuracy(CompareResolvers.coreNlp(), gum, gum).f1() - 5);
  }

  @Test
  void microsoftIsOneColumnThatStartsAsASubject() throws IOException {
    Analysis analysis = analyze("rules", Files.readString(data.resolve("example/microsoft.txt")));
    List<String> names = analysis.entities().stream().map(Entity::name).toList();
    int column = names.indexOf("microsoft");

    assertThat(names).containsOnlyOnce("microsoft").doesNotContain("company", "corp.");
    assertThat(analysis.entities().get(column).mentions())
        .extracting(mention -> analysis.document().head(mention).form())
        .contains("Corp.", "company", "Microsoft");
    assertThat(analysis.grid().symbols(analysis.grid().columns().get(column))).startsWith("SO");
  }

  @ParameterizedTest
  @CsvSource({"gum-train", "gum-dev"})
  void gumSurvivesWritingAndReading(String set) throws IOException {
    CoreferenceResolver given = new GivenChainsProvider().create(Settings.none());
    for (Document document : data.treebank(set)) {
      StringBuilder written = new StringBuilder();
      Conllu.write("gum", document, written);
      Document read = readOne(written.toString());

      assertThat(read.toString()).isEqualTo(document.toString());
      assertThat(given.resolve(read)).isEqualTo(given.resolve(document));
    }
  }

  @Test
  void theFullEntityNotationIsRead() throws IOException {
    String text = Files.readString(data.resolve("treebank/corefud-sample.conllu"));
    long opened =
        text.lines()
            .filter(line -> !line.startsWith("#") && line.contains("Entity="))
            .map(line -> line.replaceAll(".*Entity=([^|]*).*", "$1"))
            .flatMapToInt(String::chars)
            .filter(c -> c == '(')
            .count();

    assertThat(readOne(text).sentences()).flatMap(Sentence::chainMarks).hasSize((int) opened);
  }

  static boolean hasCoreNlpModels() {
    return CoreferenceTargetsTest.class.getResource("/edu/stanford/nlp/models/coref/") != null;
  }

  private static Document readOne(String conllu) {
    return Conllu.read(new StringReader(conllu), "test").toList().get(0).document();
  }

  private static double f1(List<Document> gum, CoreferenceResolver resolver) {
    return CompareResolvers.accuracy(resolver, CompareResolvers.parsed(gum), gum).f1();
  }

  private static Analysis analyze(String resolver, String text) {
    try (Pipeline pipeline = Pipeline.builder().coreference(resolver).build()) {
      return pipeline.analyze(Text.of(text));
    }
  }
}
