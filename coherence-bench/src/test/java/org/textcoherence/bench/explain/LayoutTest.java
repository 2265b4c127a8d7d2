package org.textcoherence.bench.explain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Token;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.text.Text;

/** The default model on text with headings, lists, code and comments. */
class LayoutTest {
  private static final Coherence GENERAL = Coherence.create();
  private static final String SAID = "The boiler heats the water for the whole building.";
  private static final String TWICE = SAID + " " + SAID;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Changes\n\n* Add a reader for Parquet 3.\n* Remove the reader for Parquet 1.\n* Remove the reader for Parquet 2.",
        "This page is about ferns. It answers two questions:\n\n- How to water a fern without drowning its roots\n- How to repot a fern without tearing them",
        "Every client must send these headers with each request. Every client should send these headers with each request.",
        "The old pump moves 40 litres a minute. The old pump moves 55 litres a minute.",
        "Put the `#[test_twice]` marker after the `#[test]` marker. On bad input, call the `panic!` macro. The test then stops.",
        "# Bees\n\nBees gather nectar from flowers. They turn the nectar into honey. The honey feeds the hive in winter.\n\n"
            + "# Bridges\n\nA suspension bridge hangs from two cables. The cables pass over tall towers. The towers carry the load to the ground."
      })
  void soundTextGetsNoFinding(String markdown) {
    Explanation explanation = GENERAL.explain(Text.ofMarkdown(markdown));

    assertThat(explanation.findings()).isEmpty();
  }

  @Test
  void aLoopThatOnlyCountsUpwardsIsStillALoop() {
    String loop =
        IntStream.rangeClosed(1, 6)
            .mapToObj(i -> "Check the pressure of valve " + i + " again.")
            .collect(joining(" "));

    assertThat(GENERAL.explain(loop).findings())
        .filteredOn(each -> each.kind() == Finding.Kind.REPETITION)
        .extracting(Finding::sentence)
        .containsExactly(3, 4, 5);
  }

  @Test
  void inlineCodeIsOneWord() {
    String markdown = "Run `git commit -m \"Done. Really!\"` first. Then push.";
    Document document = GENERAL.pipeline().parse(Text.ofMarkdown(markdown));

    assertThat(document.size()).isEqualTo(2);
    Token code = document.sentence(0).token(1);
    assertThat(code.form())
        .isEqualTo("git commit -m \"Done. Really!\"")
        .isEqualTo(markdown.substring(code.start(), code.end()));
  }

  @Test
  void placementsStayWhereTheyAreWhenSentencesMove() {
    Document document =
        GENERAL
            .pipeline()
            .parse(
                Text.ofMarkdown(
                    "It opens.\n\n## Next\n\nIt goes on.\n\n```\nx\n```\n\nIt ran.\n\n- An item. It ends.\n\n**Ann Lee:** I agree."));
    List<Placement> expected =
        List.of(
            Placement.PROSE,
            new Placement(Placement.Boundary.SECTION, false),
            new Placement(Placement.Boundary.GAP, false),
            new Placement(Placement.Boundary.ITEM, true),
            new Placement(Placement.Boundary.NONE, true),
            new Placement(Placement.Boundary.TURN, false));

    for (Document each : List.of(document, document.reorder(List.of(5, 4, 3, 2, 1, 0)))) {
      assertThat(IntStream.range(0, each.size()).mapToObj(each::placement))
          .containsExactlyElementsOf(expected);
    }
  }

  @Test
  void theResolverMovesTheScore() {
    String text =
        "Maria Lopez opened a bakery in May. She bakes the bread herself. Her customers queue from dawn.";

    assertThat(GENERAL.score(text).value())
        .isGreaterThan(Coherence.builder().coreference("none").build().score(text).value());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%s|true",
        "<!-- coherence-disable -->\\n\\n%s|false",
        "<!-- coherence-disable stuffing, repetition -->\\n\\n%s|false",
        "<!-- coherence-disable stuffing -->\\n\\n%s|true",
        "<!-- coherence-disable -->\\n\\n<!-- coherence-enable repetition -->\\n\\n%s|true",
        "<!-- coherence-disable-next-line -->\\n\\n%s|false",
        "%s <!-- coherence-disable-line -->|false",
        "%s\\n\\n<!-- coherence-disable-line -->|true",
        "```\\n<!-- coherence-disable -->\\n```\\n\\n%s|true"
      })
  void aCommentSwitchesFindingsOff(String layout, boolean found) {
    String page = layout.replace("\\n", "\n");

    assertThat(repeats(GENERAL, Text.ofMarkdown(page.formatted(TWICE)))).isEqualTo(found);
  }

  @Test
  void findingsAreSwitchedOffInHtmlAndByKind() {
    assertThat(repeats(GENERAL, Text.ofHtml("<p>" + TWICE + "</p>"))).isTrue();
    assertThat(repeats(GENERAL, Text.ofHtml("<!-- coherence-disable --><p>" + TWICE + "</p>")))
        .isFalse();
    assertThat(repeats(Coherence.builder().withoutFindings("repetition").build(), Text.of(TWICE)))
        .isFalse();
  }

  private static boolean repeats(Coherence coherence, Text text) {
    return coherence.explain(text).findings().stream()
        .anyMatch(each -> each.kind() == Finding.Kind.REPETITION);
  }
}
