package org.textcoherence.opennlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.textcoherence.opennlp.Parsing.PARSER;
import static org.textcoherence.opennlp.Parsing.sentences;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;

/** In each text, a bar marks where a sentence ends. */
class SentencesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sen. Okafor met Prof. Lind on Oct. 3 at St. Anne's.| They spoke for an hour.",
        "Acme Inc. shares fell at 4 p.m. on Friday.| Brill Co. Chairman Roy Dunn resigned.",
        "He moved to the U.K.| The move cost him his job.",
        "The U.S. Navy sent a ship.| It arrived at 6 a.m.| Witnesses saw it.",
        "T. S. Marlow paid $3.75 for No. 12, e.g. the blue one.| A. Reyes paid less.",
        "See Fig. 2 for the rest.| The answer was no.| Two people left.",
        "They sell nails, glue, etc.| Prices are low.",
        "He fell ill.| Doctors came from Springfield, Ill. on Monday.",
        "Ask at help@example.com.| Read https://example.com/v1.2/a?b=c.| Then decide.",
        "The river rose.[4]| Farmers left. [5]| Nobody returned."
      })
  void knowsWhichStopsBelongToWords(String marked) {
    check(marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "“It won’t last,” she said.| “We’ll rebuild.”| Others were less sure.",
        "\"Who locked the gate?\" asked the guard.| \"Not me!\" Tom said.| Nobody moved.",
        "The door was open.| (It usually is.)| We went in.",
        "She waited... and waited.| He never came…| The café closed 🎉.| Really?!| Yes.",
        "THE PILOT LOST POWER AT 300 FT. AND TURNED BACK.| WITNESSES SAW SMOKE.| HE LANDED.",
        "the mayor resigned on monday .| mr. hale did n't say why .| the u.s. envoy left .",
        "`` We will win . ''| He smiled -LRB- briefly . -RRB-| `` Why ? '' she asked .",
        "he said : \" we lost . \"| \" it hurts , \" he added .",
        "the shop was shut.| we went home.| it rained."
      })
  void handlesQuotesCaseAndTokenisedText(String marked) {
    check(marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "How tides work|\n\nThe moon pulls the sea.| The sea follows.",
        "How tides work|\nGravity from the moon pulls the sea towards it twice a day.",
        "The letter from Dr.|\n \nSmith never came.",
        "The committee met on Tuesday with Ana\nPereira and officials from the\nTreasury.| It\nfailed.",
        "The old mill on the river closed in\n1964.| Its wheel still turns.",
        "You need:|\n* two eggs|\n* some flour, sifted\n  twice|\n* milk",
        "1) Open the valve|\n2) Wait a minute.| Listen.|\n10. Close the valve",
        "The kettle boils the water|\nThe water drips through the filter",
        "\uFEFFIt is 5\u00A0km away.|\u00A0We walked.|\u200B It took an hour."
      })
  void readsLayoutWithAnyLineEnding(String marked) {
    for (String lineEnd : List.of("\n", "\r\n", "\r", "\u0085", "\u2028")) {
      check(marked.replace("\n", lineEnd));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Stop!| Listen to the engine!| Is it broken?!| No.| Diesels always knock.",
        "The lift was full.|We took the stairs.| Did you?|I used java.util.List and System.Out there.",
        "The dep. mgr. ordered three doz. eggs from Shpg. & Rcvg. today.",
        "He cited Deut. 6:4, Prop. 2 and Am. J. Epid. 12 in turn.| It was in Paris.| 20 people came.",
        "We follow Roe v. Lane, 14 F. Supp. 3d 9 (D. Conn. 1999).",
        "\"Who is there?\" Dr. Ada Quill whispered.| \"Me!\"| Tom opened the door.",
        "We fell back on plan B.| Things went better.| Heat it to 60 °C.| Stir it, said J. Baker.",
        "1.) Peel the pears.|\n• 2. Core them.|\nQ. Why?|\nA. They keep longer.",
        "The song fades . . . .| Nobody claps.| We pushed and — hooray! — it moved."
      })
  void tellsShortFormsLabelsAndAsidesFromEnds(String marked) {
    check(marked);
  }

  @Test
  void anInterruptionEndsParsing() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> PARSER.parse("We met.")).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void numbersParagraphs() {
    Document document = PARSER.parse("\n\nTitle\r\n\r\nIt rained.\nIt stopped.\n\n\n\nWe left.");
    assertThat(document.sentences()).map(Sentence::paragraph).containsExactly(0, 1, 1, 2);
  }

  @Test
  void neverSplitsGivenSentences() {
    Document document = PARSER.parse(List.of("It rained. We left.\n\nThey stayed.", " ", "Good."));
    assertThat(document.sentences()).map(Sentence::size).containsExactly(9, 0, 2);
  }

  private static void check(String marked) {
    List<String> expected =
        Arrays.stream(marked.split("\\|"))
            .map(sentence -> sentence.replaceFirst("^[\\h\\v\\uFEFF\\u200B]+", ""))
            .toList();
    assertThat(sentences(PARSER, marked.replace("|", ""))).isEqualTo(expected);
  }
}
