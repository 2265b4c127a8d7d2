package org.textcoherence.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

class SegmentCommandTest {
  private static final String NEWSLETTER = "../samples/newsletter.md";
  private static final String PARTY =
      "# 🎉 Cafés\n\nThe café 🎉 opened in May. It sells bread.\n\n```\nx = 1\n```\n\n"
          + "# Owls\n\nOwls hunt mice at night. The owls fly without a sound.\n";

  @Test
  void cutsAsTheLibraryDoesAtAnyGranularity() throws IOException {
    Text text = Text.ofMarkdown(Files.readString(Path.of(NEWSLETTER)));
    Coherence coherence = Coherence.create();
    List<Integer> usual = coherence.segment(text, SegmentOptions.defaults()).boundaries();
    List<Integer> finer =
        coherence.segment(text, SegmentOptions.defaults().withGranularity(50)).boundaries();

    assertThat(boundaries("--granularity 1")).isEqualTo(usual).contains(5, 10);
    assertThat(boundaries("--granularity 50")).isEqualTo(finer).hasSizeGreaterThan(usual.size());
  }

  @Test
  void segmentsCoverTheTextAndNameTheirEntities() {
    List<JsonNode> segments = segments("");

    assertThat(segments.stream().map(each -> each.get("text").asText()).collect(joining()))
        .isEqualTo(PARTY);
    assertThat(segments.get(0).get("entities")).extracting(JsonNode::asText).contains("café");
  }

  @Test
  void sizesAndOffsetsCountCodePoints() {
    int[] all = PARTY.codePoints().toArray();
    List<JsonNode> segments = segments("--max-size 45 --overlap 20");

    for (JsonNode segment : segments) {
      int start = segment.get("start").asInt();
      int length = segment.get("end").asInt() - start;
      assertThat(length).isBetween(1, 45);
      assertThat(segment.get("text").asText()).isEqualTo(new String(all, start, length));
    }
    assertThat(segments.stream().map(each -> each.get("text").asText()).collect(joining()))
        .hasSizeGreaterThan(PARTY.length());
  }

  @Test
  void aBlankTextHasNoSegmentAndOneSentenceHasOne() {
    Run run = Run.piping(Run.json("{'text':' '}", "{'text':'Rain.'}"), "segment --format jsonl");

    run.done();
    assertThat(run.records()).extracting(each -> each.get("segments").size()).containsExactly(0, 1);
    assertThat(run.records()).allMatch(each -> each.get("boundaries").isEmpty());
  }

  @Test
  void aParsedDocumentIsCutAndABareGridRefused() {
    String conllu = Run.piping("Owls 🦉 hunt mice. The mice hide.", "parse").done();
    JsonNode only = Run.piping(conllu, "segment --format jsonl").record().get("segments").get(0);

    assertThat(only.get("end").asLong()).isEqualTo(only.get("text").asText().codePoints().count());
    Run.piping("OWL S O\n", "segment --model paper").failed(1, "bare grid");
  }

  @Test
  void theTableAndTheSheetHaveEachSegment() {
    assertThat(Run.piping(PARTY, "segment --max-size 100").done())
        .contains("2 segments", "# Owls Owls hunt");
    assertThat(Run.piping(PARTY, "segment --max-size 100 --format csv").done())
        .startsWith(
            "id,segment,start,end,entities,text,headings,table_header,code_language,error\nstdin,0,0,")
        .contains("\nstdin,1,", ",Owls,,,");
  }

  @Test
  void aSegmentHasItsHeadingsAndTheHeaderOfItsTable() {
    String fares = "# Ferry\n\n## Fares\n\n| Car | Van |\n|---|---|\n" + "| 4 | 6 |\n".repeat(30);
    JsonNode last =
        Run.piping(fares, "segment --format jsonl --max-size 200").record().at("/segments/1");

    assertThat(last.get("headings")).extracting(JsonNode::asText).containsExactly("Ferry", "Fares");
    assertThat(last.get("table_header").asText()).isEqualTo("| Car | Van |");
    assertThat(last.get("code_language").isNull()).isTrue();
  }

  private static List<Integer> boundaries(String flags) {
    JsonNode record = Run.of("segment --format jsonl " + flags + " ?", NEWSLETTER).record();
    return record.get("boundaries").valueStream().map(JsonNode::asInt).toList();
  }

  private static List<JsonNode> segments(String flags) {
    JsonNode record = Run.piping(PARTY, "segment --format jsonl " + flags).record();
    return record.get("segments").valueStream().toList();
  }
}
