package org.textcoherence.bench.verdict;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Location;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Ranked;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.Reading;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

class VerdictTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final String SOUND =
      "A heat pump warms a house. It takes the heat from the outdoor air. A compressor raises that heat to a useful temperature. The pump then passes it to the radiators.";
  private static final String JUMBLE =
      "The senate rejected the budget on Tuesday night. Salmon swim upstream to spawn in autumn. A violinist from Prague won the first prize. Engineers found cracks in the reactor's cooling pipes. Fresh basil wilts quickly in a refrigerator. The striker missed a penalty in the last minute.";
  private static final String SALAD =
      "Window of green the sleeping when engine forty softly. Paper under because tiger rules of and ladder go. Stone the the upward kitchen thunder into was pencil hat.";
  private static final String MENU =
      "Skip to content\nHome\nNews\nSport\nWeather\nSubscribe\nSign in\nAbout Us\nContact\nCareers\nAdvertise\nShare on Facebook\nMost Popular\nPrivacy Policy\nTerms of Use\nCookie Settings\n© 2024 Harbour Times. All rights reserved.";

  static Stream<String> sound() {
    return Stream.of(
        "Yes.",
        "42",
        "Lisbon",
        "Run these.\n\n    cat a | sort | uniq\n    cat b | sort | head\n    ls | wc",
        "Ten Ways to Water a Fern Without Drowning It",
        SOUND,
        "I'm sorry, but I can't help with that.",
        "```python\nprint(sum(range(10)))\n```",
        "```\n/\\_/\\\n```",
        "<img src=\"cat.jpg\">",
        "SELECT name, COUNT(*) FROM pets GROUP BY name;",
        "{\"name\": \"Ada\", \"tags\": [\"a\", \"b\"], \"note\": \"a } in a string\"}",
        "{\"id\": 1}\n{\"id\": 2}",
        IntStream.range(0, 30)
            .mapToObj(
                i -> "{\"id\": " + i + ", \"name\": \"pet" + i + "\", \"tame\": true, \"legs\": 4}")
            .collect(joining(",\n", "[", "]")),
        IntStream.rangeClosed(1, 200).mapToObj(Integer::toString).collect(joining(", ")),
        "Grey light on the home field\nthe last swallow turns\nand the long rain follows\nover the free hills",
        "| Plan | Price |\n|---|---|\n| Basic | $5 |\n| Plus | $10 |",
        "- Whales sing across whole oceans.\n- Mercury has no moons at all.\n- Paper was invented in China.\n- Bananas are botanically berries.",
        "This page is about ferns. It tells you two things:\n\n- How to water a fern in a dry room\n- How to divide a fern without tearing the roots",
        "The square root of 144 is a whole number. The result is:\n12.",
        "La pompe à chaleur chauffe la maison. Elle prend la chaleur de l'air extérieur.",
        "热泵为房屋供暖。它从室外空气中吸收热量。",
        "Thanks for the report. We will fix it on Monday.\n\nBest regards,\nThe support team",
        "ChatML starts a turn with `<|im_start|>` and ends it with \"<|im_end|>\".",
        "A turn looks like this:\n\n```\n<|im_start|>user\n```",
        "The price is <s>ten</s> five euros.",
        "<think>Say it. Say it. Say it. Say it. Say it. Say it. Say it. Say it. and</think>\n\nYes.",
        SOUND
            + "\n\nWindow of green the sleeping when engine forty softly.\n\nSuch a pump needs little upkeep.");
  }

  @ParameterizedTest
  @MethodSource
  void sound(String text) {
    assertThat(COHERENCE.check(Text.ofMarkdown(text)).problems()).isEmpty();
    assertThat(COHERENCE.check(Text.ofMarkdown(text).withContext("Tell me.")).problems()).isEmpty();
  }

  static Stream<Arguments> broken() {
    return Stream.of(
        Arguments.of("empty", ""),
        Arguments.of("empty", " \n\t"),
        Arguments.of("empty", "... --- !!!"),
        Arguments.of("empty", "```json\n```"),
        Arguments.of("empty", "<think>The user wants a greeting.</think>"),
        Arguments.of("loop", "The tide comes in twice a day. ".repeat(4)),
        Arguments.of("loop", SOUND + " It is" + " very".repeat(15)),
        Arguments.of(
            "loop", IntStream.range(1, 16).mapToObj(i -> i + ". Parsnip").collect(joining("\n"))),
        Arguments.of(
            "loop",
            IntStream.range(1, 9)
                .mapToObj(i -> "Step " + i + ": check the valve.")
                .collect(joining("\n"))),
        Arguments.of("loop", "| A | B |\n|---|---|\n" + "| Plus | $10 |\n".repeat(25)),
        Arguments.of("loop", "```java\n" + "import java.util.Map;\n".repeat(20) + "```"),
        Arguments.of("loop", "热泵为房屋供暖。".repeat(6)),
        Arguments.of("loop", "Hello" + "!".repeat(3000)),
        Arguments.of("loop", "a".repeat(3000)),
        Arguments.of("cut-off", SOUND + " In winter the pump has to work harder, because the"),
        Arguments.of("cut-off", SOUND + " In winter the pump needs considerably more electrical"),
        Arguments.of(
            "cut-off",
            "It tells you two things:\n\n- How to water a fern in a dry room\n- How to divide a fern without tearing the"),
        Arguments.of("cut-off", "Do this:\n\n1. Open the valve.\n2. Start the pump.\n3."),
        Arguments.of("cut-off", "Try this:\n\n```python\nfor i in range("),
        Arguments.of("cut-off", "| Plan | Price |\n|---|---|\n| Basic | $5 |\n| Plus"),
        Arguments.of("cut-off", "| Plan | Price |\n|---|---|\n| Basic | $5 |\n| Plus | $1"),
        Arguments.of("cut-off", "{\"name\": \"Ada\", \"tags\": [\"a\", \"b\"]"),
        Arguments.of("cut-off", "Here it is:\n\n[\n  {\"name\": \"Ada\"},\n  {\"name\": \"Gra"),
        Arguments.of("cut-off", "{\"name\": \"pump\", \"note\": \"It warms a house.\""),
        Arguments.of("cut-off", "Here it is.\n\n```python\nfence = \"```\"\nprint(fen"),
        Arguments.of("template-token", "The '90s were fun.<|im_end|> It's over."),
        Arguments.of("garbled", SALAD),
        Arguments.of(
            "stuffing",
            "Cheap garden sheds are the best garden sheds. Buy garden sheds, cheap sheds and garden shed kits from our garden shed shop."),
        Arguments.of("jumble", JUMBLE),
        Arguments.of("boilerplate", MENU),
        Arguments.of("boilerplate", MENU.replace("\n", "\n\n")),
        Arguments.of("template-token", "It boils at 100 °C.<|im_end|>"),
        Arguments.of("template-token", "It boils at 100 °C. [INST] And ice? [/INST] It melts.</s>"),
        Arguments.of("template-token", "It boils at 100 °C.\n\n<end_of_turn>"));
  }

  @ParameterizedTest
  @MethodSource
  void broken(String kind, String text) {
    for (Text form : List.of(Text.of(text), Text.ofMarkdown(text))) {
      assertThat(COHERENCE.check(form).problems()).extracting(Problem::kind).contains(kind);
    }
  }

  @Test
  void aProblemSaysWhere() {
    String text = SOUND + "\n\nIt boils.<|im_end|> Then it cools.";

    Problem leak = COHERENCE.check(text).problems().get(0);

    assertThat(text.substring(leak.start(), leak.end())).isEqualTo("<|im_end|>");
  }

  @Test
  void offsetsAllowForMarkupAndLineEnds() {
    String text =
        "See [the guide](https://example.org/a/long/path.html) now.\r\nIt takes the heat from the";

    assertThat(COHERENCE.check(Text.ofMarkdown(text)).problems())
        .extracting(each -> text.substring(each.start(), each.end()))
        .containsExactly("It takes the heat from the");
  }

  @Test
  void aPageIsJudgedByItsMainText() {
    String frame = "<nav>" + "<a href='/'>Home</a>".repeat(50) + "</nav>";

    assertThat(COHERENCE.check(Text.ofHtml(frame + "<p>" + SOUND + "</p>")).passes()).isTrue();
    assertThat(COHERENCE.check(Text.ofHtml(frame)).problems())
        .extracting(Problem::kind)
        .containsExactly("empty");
  }

  @Test
  void aCheckIsSwitchedOffByAKnownName() {
    assertThat(Coherence.builder().withoutChecks("jumble").build().check(JUMBLE).passes()).isTrue();
    assertThatThrownBy(() -> Coherence.builder().withoutChecks("jumbel").build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("jumbel", "jumble");
  }

  @Test
  void aModelWithoutTheEvidenceSkipsOnlyThatCheck() {
    Verdict verdict =
        Coherence.builder().model("paper").build().check(Text.of(JUMBLE).withContext("Why?"));

    assertThat(verdict.skipped()).containsExactly("garbled");
    assertThat(verdict.problems()).extracting(Problem::kind).containsExactly("jumble");
  }

  @Test
  void anAnswerThatAnnouncesMoreIsCutOffButAFormIsNot() {
    Text announcing = Text.of(SOUND + " Here is an example:").withContext("Tell me.");
    Text form = Text.of(SOUND + "\n\nSignature:").withContext("Write the form.");

    assertThat(COHERENCE.check(announcing).problems())
        .extracting(Problem::kind)
        .containsExactly("cut-off");
    assertThat(COHERENCE.check(form).problems()).isEmpty();
  }

  @Test
  void aPluginsEvidenceAddsAKind() {
    EvidenceExtractor shouting =
        new EvidenceExtractor() {
          @Override
          public Set<String> checks() {
            return Set.of("shouting");
          }

          @Override
          public Reading prepare(Analysis analysis) {
            return order -> {
              Evidence.Builder evidence = Evidence.builder();
              for (int place = 0; place < order.size(); place++) {
                boolean loud = analysis.document().sentence(order.get(place)).text().endsWith("!");
                evidence.add(
                    Location.ofSentence(place),
                    "shouting:count",
                    loud ? 1 : 0,
                    Fault.of("shouting", "is shouted"));
              }
              return evidence.build();
            };
          }
        };
    Model model =
        Model.of(
            Recipe.builder().features(List.of("shouting")).build(),
            LinearModel.of(FeatureVector.empty()));
    Coherence coherence = Coherence.builder().model(model).extractor("shouting", shouting).build();

    assertThat(coherence.check(SOUND + " Wow!").passes()).isTrue();
    assertThat(coherence.check("Go. Buy it now! Do not wait!").problems())
        .containsExactly(Problem.of("shouting", 4, 28, "Most of the text is shouted."));
  }

  @Test
  void rankPutsABrokenTextAfterASoundOneWithNoScore() {
    assertThat(COHERENCE.rank(List.of(SOUND + " In winter it needs more of the", "Yes.")))
        .extracting(Ranked::index)
        .containsExactly(1, 0);
  }

  @Test
  void anAnswerEarnsItsPlaceByWhatItSaysAboutItsRequest() {
    List<Text> drafts =
        Stream.of(
                "Sure! Happy to help.",
                "Knead the dough for ten minutes. Then let the dough rise in a warm kitchen.",
                SOUND)
            .map(draft -> Text.of(draft).withContext("How does a heat pump work?"))
            .toList();

    assertThat(COHERENCE.rankTexts(drafts).get(0).index()).isEqualTo(2);
  }

  @Property(tries = 300, seed = "1")
  void neverThrowsOnContentAndPointsIntoTheText(@ForAll("scraps") String text) {
    for (Text form : List.of(Text.of(text), Text.ofMarkdown(text), Text.ofHtml(text))) {
      for (Problem problem : COHERENCE.check(form).problems()) {
        assertThat(List.of(0, problem.start(), problem.end(), text.length())).isSorted();
      }
    }
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "\n",
            "\n\n",
            "\r\n",
            " ",
            "the ",
            "Home",
            "1. ",
            "- ",
            "```",
            "|",
            "---",
            "{\"a\": ",
            "[",
            "]",
            "<p>",
            "</s>",
            "<think>",
            "</think>",
            "**",
            ".",
            "\ud83d",
            "😀",
            "热",
            "\u0301",
            "&amp;",
            "very very very very ",
            "$$",
            "\u2003",
            "# ",
            "\t",
            "-\n")
        .list()
        .ofMaxSize(60)
        .map(parts -> String.join("", parts));
  }
}
