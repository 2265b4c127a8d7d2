package org.textcoherence.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.text.Text;

class SegmentationTest {
  private static final Coherence GENERAL = Coherence.builder().parser(Toys.PARSER).build();

  private static final String ICE =
      "The Glacier has retreated two miles. Warm summers melt the Glacier ice. The melting ice feeds a lake. "
          + "The lake lies below the Glacier. Scientists measure the ice each summer. The Glacier may melt away. ";
  private static final String MUSIC =
      "The Orchestra opened its season with a symphony. Critics praised the Orchestra and its conductor. "
          + "The conductor will record the symphony. The Orchestra plays a concert each week. "
          + "The next concert has a violin soloist. The soloist joins the Orchestra on tour.";

  @Test
  void cutsWhereTheSubjectChanges() {
    Segmentation cut = GENERAL.segment(ICE + MUSIC);

    assertThat(cut.boundaries()).containsExactly(6);
    assertThat(cut.segments()).extracting(Segment::text).containsExactly(ICE, MUSIC);
    assertThat(cut.segments())
        .extracting(each -> each.entities().get(0))
        .containsExactly("Glacier", "Orchestra");
  }

  @Test
  void oneSubjectStaysWholeUnlessFinerCutsAreAskedFor() {
    assertThat(GENERAL.segment(ICE).segments()).hasSize(1);
    assertThat(cut(Text.of(ICE + MUSIC), SegmentOptions.defaults().withGranularity(0.01)))
        .hasSize(1);
    assertThat(cut(Text.of(ICE + MUSIC), SegmentOptions.defaults().withGranularity(100)))
        .hasSizeGreaterThan(2);
  }

  @Test
  void aTextWithNothingToCutIsNoError() {
    assertThat(GENERAL.segment("").segments()).isEmpty();
    assertThat(GENERAL.segment(" \n").segments()).isEmpty();
    assertThat(cut(Text.of("Ann met Bob."), SegmentOptions.defaults()))
        .containsExactly("Ann met Bob.");
  }

  @Test
  void headingsCutAndNameTheirSegments() {
    List<String> parts =
        List.of(
            "# Ice\n\n## *Melt*\n\n" + ICE + "\n\n",
            "### Code\n\n```\n" + "melt(ice);\n".repeat(10) + "```\n\n",
            "## More\n\n- " + ICE);
    Segmentation cut =
        GENERAL.segment(Text.ofMarkdown(String.join("", parts)), SegmentOptions.defaults());

    assertThat(cut.segments()).extracting(Segment::text).isEqualTo(parts);
    assertThat(cut.segments())
        .extracting(each -> each.metadata().get("headings"))
        .containsExactly("Ice > Melt", "Ice > Melt > Code", "Ice > More");
    assertThat(cut.boundaries()).containsExactly(6);
  }

  @Test
  void aShortSectionJoinsANeighbourUnderItsParent() {
    List<String> parts =
        List.of(
            "---\ntitle: "
                + "Notes ".repeat(30)
                + "\n---\n# Ice\n\n## Melt\n\n"
                + ICE
                + "\n\n## Links\n\nNone.\n\n",
            "# Music\n\nA few notes.\n\n## Season\n\n" + MUSIC + "\n\n# Index\n");

    assertThat(cut(Text.ofMarkdown(String.join("", parts)), SegmentOptions.defaults()))
        .isEqualTo(parts);
  }

  @Test
  void aBareHeadingGoesWithItsSubsectionAndNotWithAShortSectionBeforeIt() {
    String last = "## Music\n\n### Season\n\n" + MUSIC;
    String first = "## Ice\n\n" + ICE + "\n\n## Links\n\nNone.\n\n";

    assertThat(cut(Text.ofMarkdown(first + last), SegmentOptions.defaults()))
        .containsExactly(first, last);
    assertThat(cut(Text.ofMarkdown(first + last), sized(Integer.MAX_VALUE)))
        .endsWith("## Links\n\nNone.\n\n", last);
  }

  @Test
  void aCutSparesTheChainOfARareWord() {
    String filler = "It is so. ".repeat(400);
    String text = filler + "Ask Zeb. Zeb knows. " + filler;

    double[] weights = LexicalChains.across(text, new int[] {4000, 4009, 4020});

    assertThat(weights[1]).isGreaterThan(Math.max(weights[0], weights[2]));
  }

  @Test
  void byDefaultASegmentIsNeitherHugeNorTiny() {
    String code = "# Melt\n\nRun this:\n\n```\n" + "melt(ice);\n".repeat(180) + "```\n\n";

    assertThat(cut(Text.ofMarkdown(code + "# Ice\n\n" + ICE.repeat(30)), SegmentOptions.defaults()))
        .allSatisfy(part -> assertThat(part.strip()).hasSizeBetween(101, 2000));
  }

  @Test
  void aHeadingTakesSomeRowsOfATableThatWouldFitWithoutIt() {
    String table = "| Day | Ice |\n|---|---|\n" + "| 1 | 2 |\n".repeat(7);

    assertThat(cut(Text.ofMarkdown("# Daily readings\n\n" + table), sized(table.length())))
        .hasSize(2)
        .allMatch(part -> part.endsWith("| 1 | 2 |\n"));
  }

  @Test
  void theLaterPartsOfATableOrOfCodeCanBeReadAlone() {
    String head = "| Day | Ice |\n|---|---|\n";
    String source =
        "# Log\n\n"
            + head
            + "| 1 | 2 |\n".repeat(30)
            + "\n# Run\n\n~~~ java {.wide}\n"
            + "melt(ice);\n".repeat(30)
            + "~~~\n";
    List<Segment> segments =
        GENERAL.segment(Text.ofMarkdown(source), sized(200).withPrefix(true)).segments();

    assertThat(segments).allMatch(each -> (each.prefix() + each.text()).length() <= 200);
    assertThat(segments)
        .filteredOn(each -> each.text().contains("| 1 |"))
        .allMatch(each -> each.tableHeader().orElseThrow().equals("| Day | Ice |"))
        .extracting(Segment::prefix)
        .containsOnly("Log\n\n", "Log\n\n" + head);
    assertThat(segments)
        .filteredOn(each -> each.text().contains("melt"))
        .allMatch(each -> each.codeLanguage().orElseThrow().equals("java"))
        .extracting(Segment::prefix)
        .containsOnly("Run\n\n", "Run\n\n~~~java\n");
    assertThat(GENERAL.segment(source).segments())
        .allMatch(each -> each.tableHeader().isEmpty() && each.codeLanguage().isEmpty());
  }

  @Test
  void aPathThatDoesNotFitLosesItsTopAndThenItsEnd() {
    Text text = Text.ofMarkdown("# Notes on the mountains\n\n## The melting of glaciers\n\n" + ICE);

    assertThat(GENERAL.segment(text, sized(80).withPrefix(true)).segments())
        .last()
        .returns("The melting of glaciers\n\n", Segment::prefix);
    assertThat(GENERAL.segment(text, sized(28).withPrefix(true)).segments())
        .last()
        .returns("The melting…\n\n", Segment::prefix);
  }

  @Test
  void anOverlapStaysInItsSection() {
    String second = "# Music\n\n" + MUSIC;

    assertThat(
            cut(Text.ofMarkdown("# Ice\n\n" + ICE + "\n\n" + second), sized(1000).withOverlap(100)))
        .endsWith(second);
  }

  @Test
  void chineseAndJapaneseAreCutAfterTheirStopsAndOverlap() {
    for (String sentence : List.of("山上的冰在春天融化了。", "「氷が溶けた。」と彼は言った。", "冰真的化了吗？")) {
      List<String> parts =
          cut(Text.of(sentence.repeat(20)), sized(70).withOverlap(sentence.length()));

      assertThat(parts)
          .hasSizeGreaterThan(1)
          .allMatch(part -> part.replace(sentence, "").isEmpty());
      assertThat(String.join("", parts)).isEqualTo(sentence.repeat(19 + parts.size()));
    }
  }

  @Test
  void noCutFallsInsideACharacter() {
    for (String character : List.of("\uD83C\uDF0A", "e\u0301", "🇳🇴", "👩‍👩‍👧")) {
      assertThat(cut(Text.of(("\uDC00" + character.repeat(3)).repeat(9)), sized(9)))
          .allMatch(part -> part.replace(character, "").matches("\uDC00*"));
    }
  }

  @Test
  void strippedHtmlIsReadableAndItsOffsetsPointIntoThePage() {
    String page =
        "<html><head><style>p { color: red }</style></head><body><nav><a href=/>Home</a></nav>"
            + "<h1>Ice &amp; snow</h1><p class=lead>"
            + ICE.replace("Warm", "<b>Warm</b>")
            + "</p><h2>Log<a href=#log>#</a></h2><table><tr><th>Day<th>Ice</tr>"
            + "<tr><td>1<td><i>2</i></tr>".repeat(30)
            + "</table><h2>Run</h2><pre><code class=language-java>"
            + "if (a &lt; b) melt();\n".repeat(15)
            + "</code><button>Copy</button></pre><script>track()</script></body></html>";
    List<Segment> segments =
        GENERAL.segment(Text.ofHtml(page), sized(200).withTagsStripped(true)).segments();

    assertThat(String.join("", segments.stream().map(Segment::text).toList()))
        .isEqualTo(
            "# Ice & snow\n\n"
                + ICE.strip()
                + "\n\n## Log\n\n| Day | Ice |\n|---|---|\n"
                + "| 1 | 2 |\n".repeat(30)
                + "\n## Run\n\n```java\n"
                + "if (a < b) melt();\n".repeat(15)
                + "```");
    assertThat(segments)
        .extracting(each -> page.substring(each.start(), each.end()).strip())
        .allMatch(source -> source.matches("(?s)(<h[12]>|<tr>|[A-Z]|if ).*[.>;]"));
    assertThat(segments).anyMatch(each -> each.tableHeader().orElse("").equals("| Day | Ice |"));
    assertThat(segments).last().returns("java", each -> each.codeLanguage().orElseThrow());
  }

  @Test
  void theWorkGrowsLinearly() {
    for (String unit : List.of("# A\n\n", "| a |\n|---|\n", "word ", "x")) {
      assertThat(charactersCounted(unit.repeat(4000)))
          .isLessThan(5 * charactersCounted(unit.repeat(1000)));
    }
  }

  private static long charactersCounted(String source) {
    LongAdder counted = new LongAdder();
    ToIntFunction<String> counter =
        text -> {
          counted.add(text.length());
          return text.length();
        };
    cut(Text.ofMarkdown(source), sized(100).withOverlap(20).withCounter(counter));
    return counted.sum();
  }

  private static SegmentOptions sized(int size) {
    return SegmentOptions.defaults().withMaxSize(size);
  }

  @Test
  void codeIsSplitOnlyIfTheSizeForcesIt() {
    String code = "```\nmelt(ice);\nflow(water);\nfreeze(water);\n```\n\n";
    Text text = Text.ofMarkdown("The ice melts in spring.\n\n" + code + "The water flows away.");

    assertThat(cut(text, SegmentOptions.defaults().withMaxSize(code.length() + 5))).contains(code);
    assertThat(cut(text, SegmentOptions.defaults().withMaxSize(30)))
        .contains("```\nmelt(ice);\nflow(water);\n", "freeze(water);\n```\n\n");
  }

  @Test
  void aSentenceThatIsTooLargeIsCutBetweenWordsByTheCallersCounter() {
    SegmentOptions threeWords =
        SegmentOptions.defaults()
            .withCounter(text -> text.isBlank() ? 0 : text.strip().split("\\s+").length)
            .withMaxSize(3);

    assertThat(cut(Text.of("One two three four five six."), threeWords))
        .containsExactly("One two three ", "four five six.");
  }

  @Test
  void anOverlapRepeatsWholeSentences() {
    assertThat(cut(Text.of(ICE + MUSIC), SegmentOptions.defaults().withOverlap(40)))
        .containsExactly(ICE, "The Glacier may melt away. " + MUSIC);
  }

  @Test
  void optionsThatCannotWorkAreRefused() {
    assertThatThrownBy(() -> SegmentOptions.defaults().withMaxSize(10).withOverlap(10))
        .hasMessageContaining("less than the largest size");
    assertThatThrownBy(() -> SegmentOptions.defaults().withGranularity(0))
        .hasMessageContaining("above 0");
  }

  @Property(tries = 300, seed = "1")
  void segmentsCoverTheTextWithinTheSize(
      @ForAll("markdown") String source, @ForAll @IntRange(min = 2, max = 120) int size) {
    List<String> parts = cut(Text.ofMarkdown(source), SegmentOptions.defaults().withMaxSize(size));

    assertThat(String.join("", parts)).isEqualTo(source.isBlank() ? "" : source);
    assertThat(parts)
        .allSatisfy(
            part ->
                assertThat(part)
                    .isNotEmpty()
                    .hasSizeLessThanOrEqualTo(size)
                    .doesNotContainPattern("\\p{Cs}"));
    assertThat(parts).allMatch(part -> size < 8 || !part.isBlank());
  }

  @Property(tries = 200, seed = "2")
  void overlappingSegmentsLoseNothing(
      @ForAll("markdown") String source, @ForAll @IntRange(min = 8, max = 120) int size) {
    int covered = 0;
    for (Segment segment :
        GENERAL
            .segment(
                Text.ofMarkdown(source),
                SegmentOptions.defaults().withMaxSize(size).withOverlap(size / 3).withPrefix(true))
            .segments()) {
      assertThat(segment.start()).isBetween(covered - size / 3, covered);
      assertThat(segment.text()).isEqualTo(source.substring(segment.start(), segment.end()));
      assertThat(segment.prefix() + segment.text()).hasSizeLessThanOrEqualTo(size);
      covered = segment.end();
    }
    assertThat(covered).isEqualTo(source.isBlank() ? 0 : source.length());
  }

  @Provide
  Arbitrary<String> markdown() {
    return Arbitraries.of(
            "Ann met Bob. ",
            "The *ice* melts in the spring sun. ",
            "Go.\n\n",
            "# Title\n\n",
            "- An item.\n",
            "```\na b\nc\n```\n",
            "| a |\n|---|\n| b |\n\n",
            "\uD83C\uDF0A\uD83C\uDF0A",
            "unbrokenunbrokenunbroken")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  private static List<String> cut(Text text, SegmentOptions options) {
    return GENERAL.segment(text, options).segments().stream().map(Segment::text).toList();
  }
}
