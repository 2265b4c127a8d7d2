package org.textcoherence.bench.parser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.opennlp.OpenNlpParserProvider;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.spi.Parser;
import org.textcoherence.text.Text;

@Tag("data")
class ParserAccuracyTest {
  private final DataFolder data = DataFolder.fromProperty();
  private final Parser parser = new OpenNlpParserProvider().create(Settings.none());

  @Test
  void findsTheGridCellsOfUnseenTextInAnyCase() throws IOException {
    List<Document> gum = data.treebank("gum-dev");
    assertThat(ParserAccuracy.measure(parser, gum, text -> text).get(ParserAccuracy.GRID_CELLS))
        .isGreaterThan(89);
    assertThat(
            ParserAccuracy.measure(parser, gum, text -> text.toUpperCase(Locale.ROOT))
                .get(ParserAccuracy.GRID_CELLS))
        .isGreaterThan(87);
    assertThat(ParserAccuracy.sentenceEnds(parser, gum)).isGreaterThan(97);
  }

  @Test
  void readsThePapersExampleAsSixSentences() throws IOException {
    assertThat(parser.parse(Files.readString(data.resolve("example/microsoft.txt"))).size())
        .isEqualTo(6);
  }

  @Test
  void countsTheSentencesOfEachCase() {
    List<JsonNode> cases = data.records("../inputs/sentences.jsonl");
    assertThat(cases).isNotEmpty();
    for (JsonNode example : cases) {
      assertThat(parser.parse(example.get("text").asText()).sentences())
          .as(example.get("id").asText())
          .hasSize(example.get("expected_sentences").asInt());
    }
  }

  @Test
  void findsTheRolesOfEachCase() {
    List<JsonNode> cases = data.records("../inputs/roles.jsonl");
    assertThat(cases).isNotEmpty();
    Pipeline pipeline = Pipeline.builder().coreference("none").build();
    for (JsonNode example : cases) {
      EntityGrid grid = pipeline.analyze(Text.of(example.get("text").asText())).grid();
      Map<String, String> roles = new HashMap<>();
      grid.columns()
          .forEach(
              column -> roles.put(column.name().toLowerCase(Locale.ROOT), grid.symbols(column)));
      Map<String, String> expected = new HashMap<>();
      example.get("expected_roles").forEachEntry((noun, role) -> expected.put(noun, role.asText()));
      assertThat(roles).as(example.get("id").asText()).isEqualTo(expected);
    }
  }
}
