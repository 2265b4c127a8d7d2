package org.textcoherence.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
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
  void headingsCutAndStayWithWhatFollows() {
    List<String> parts =
        List.of(
            "# Ice\n\n## Melt\n\nIce melts. Ice flows.\n\n",
            "## Code\n\n```\nmelt()\n```\n\n",
            "## More\n\n- Ice melts again.\n");
    Segmentation cut =
        GENERAL.segment(Text.ofMarkdown(String.join("", parts)), SegmentOptions.defaults());

    assertThat(cut.segments()).extracting(Segment::text).isEqualTo(parts);
    assertThat(cut.boundaries()).containsExactly(2);
  }

  @Test
  void codeIsSplitOnlyIfTheSizeForcesIt() {
    String code = "```\nmelt(ice);\nflow(water);\nfreeze(water);\n```\n\n";
    Text text = Text.ofMarkdown("The ice melts in spring.\n\n" + code + "The water flows away.");

    assertThat(cut(text, SegmentOptions.defaults().withMaxSize(code.length() + 5))).contains(code);
    assertThat(cut(text, SegmentOptions.defaults().withMaxSize(30)))
        .contains("```\nmelt(ice);\nflow(water);\n");
  }

  @Test
  void aSentenceThatIsTooLargeIsCutBetweenWordsByTheCallersCounter() {
    SegmentOptions threeWords =
        SegmentOptions.defaults()
            .withCounter(text -> text.isBlank() ? 0 : text.strip().split("\\s+").length)
            .withMaxSize(3);

    assertThat(cut(Text.of("One two three four five six seven."), threeWords))
        .containsExactly("One two three ", "four five six ", "seven.");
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
                SegmentOptions.defaults().withMaxSize(size).withOverlap(size / 3))
            .segments()) {
      assertThat(segment.start()).isBetween(covered - size / 3, covered);
      assertThat(segment.text())
          .isEqualTo(source.substring(segment.start(), segment.end()))
          .hasSizeLessThanOrEqualTo(size);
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
