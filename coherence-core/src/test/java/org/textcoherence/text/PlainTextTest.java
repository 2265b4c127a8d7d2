package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.textcoherence.text.Block.Kind.HEADING;
import static org.textcoherence.text.Block.Kind.LIST_ITEM;
import static org.textcoherence.text.Block.Kind.NOT_PROSE;
import static org.textcoherence.text.Block.Kind.PARAGRAPH;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Sentence;

class PlainTextTest {
  private static final List<String> CLEAN =
      List.of("The office keeps a well-known ledger.", "A clerk fills the ledger daily.");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Work\nThe office keeps a well-known ledger.\n## Staff ##\nA clerk fills the ledger daily.",
        "Work\n====\nThe office keeps a well-known ledger.\n== Staff ==\nA clerk fills the ledger daily.",
        "**Work**\nThe office keeps a well-known ledger.\n\n* * *\n\nA clerk fills the ledger daily.",
        "The office keeps a well-known ledger.\n```sh\nls. cd.\n\npwd.\n```\nA clerk fills the ledger daily.",
        "The office keeps a well-known ledger.\nDay | Sum\n---|---\nOne. | 2\n\nA clerk fills the ledger daily.",
        "The office keeps a well-known ledger.\n$$\nx\n=\n1\n$$\nA clerk fills\n\n\\[ y^2 \\]\n\nthe ledger daily.",
        "---\n\nlast seen: May\n---\nThe office keeps a well-known ledger. A clerk fills the ledger daily.",
        "\u001B[1m# Work\n\u001B[32mThe office keeps a well-known ledger.\u001B[0m A clerk fills the ledger daily.",
        "The office keeps a well-known ledger 📒. A clerk fills the ledger daily. 👩🏽\u200D💼✔\uFE0F\n\n🔥",
        "The office keeps[1] a well-known ledger.[2][3–5] A clerk fills the ledger daily.[who?]",
        "The office keeps a well-known ledger.2,3 A clerk fills the ledger daily.¹",
        "The oﬃce keeps a well-\nknown led\u00ADger. A clerk ﬁlls the led-\nger dai\u00AD\nly.",
        "The office keeps a\n\n- 12 -\n\n\fwell-known ledger. A clerk fills the led-\n\n13\n\fger daily.\n\nPage 14",
        "The office keeps a\n\nwell-known ledger. A\n\nclerk fills the\n\nledger daily.",
        "~~~\n\nThe office keeps a well-known ledger.\n\n~~~\n\nA clerk fills the ledger daily."
      })
  void onlyTheProseIsParsed(String text) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThat(sentences(text.replace("\n", lineEnd)))
          .map(sentence -> sentence.plainText().replaceAll("\\s+", " "))
          .isEqualTo(CLEAN);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See fig.4 Right for [0, 1] and 3 m², as in [12].",
        "Lunch costs $$ there and $$$ here, or \\[sic\\] so.",
        "The fault in part\n# 5 was found.",
        "The long plans of\n1964\nfailed.",
        "\n  A title\n\n#1 on the list is\n- he says - a fake.\r\n\r\n"
      })
  void whatOnlyLooksLikeMarkupReachesTheParser(String text) {
    StringBuilder seen = new StringBuilder();
    PlainText.read(text).parse(words -> Words.parse(seen.append(words).toString()));
    assertThat(seen.toString()).isEqualTo(text);
  }

  @Test
  void aSentenceKeepsItsSourceAndItsNoteMarks() {
    List<Sentence> sentences = sentences("# A\nThe ﬁeld floods.[2][3] It drains.†\n# B\nWe sow.");
    assertThat(sentences)
        .extracting(Sentence::text, Sentence::start, Sentence::section)
        .containsExactly(
            tuple("The ﬁeld floods.[2][3]", 4, 1),
            tuple("It drains.†", 27, 1),
            tuple("We sow.", 43, 2));
    assertThat(sentences.get(0).token(1).end()).isEqualTo(12);
  }

  @Test
  void accentsThatWereSavedApartAreJoined() {
    Sentence sentence = sentences("Zoe\u0308 has a cafe\u0301 in Hue\u0302\u0301 now.").get(0);

    assertThat(sentence.plainText()).isEqualTo("Zoë has a café in Huế now.");
    assertThat(sentence.token(3).end()).isEqualTo(16);
  }

  @Test
  void noSentenceStartsInTheRareSpaceBeforeItsBlock() {
    assertThat(sentences("We left.\n\n\u2028They stayed."))
        .extracting(Sentence::start)
        .containsExactly(0, 11);
  }

  @Test
  void linesWithoutStopsAreSentences() {
    assertThat(sentences("we met at noon\nthe talk went on for hours about the\nroof\nnobody won"))
        .map(Sentence::text)
        .containsExactly(
            "we met at noon", "the talk went on for hours about the\nroof", "nobody won");
  }

  @Test
  void knowsItsBlocks() {
    String text = "## Tea\nYou need:\n- hot\n  water\n2.) A pot\n\n```\nx\n```\n\n7\n\nPour.";
    assertThat(Text.of(text).blocks())
        .extracting(Block::kind, Block::level, Block::text, b -> text.substring(b.start(), b.end()))
        .containsExactly(
            tuple(HEADING, 2, "Tea", "## Tea"),
            tuple(PARAGRAPH, 0, "You need:", "You need:"),
            tuple(LIST_ITEM, 0, "- hot\n  water", "- hot\n  water"),
            tuple(LIST_ITEM, 0, "2.) A pot", "2.) A pot"),
            tuple(NOT_PROSE, 0, "```\nx\n```", "```\nx\n```"),
            tuple(NOT_PROSE, 0, "7", "7"),
            tuple(PARAGRAPH, 0, "Pour.", "Pour."));
  }

  private static List<Sentence> sentences(String text) {
    return PlainText.read(text).parse(Words::parse).sentences();
  }
}
