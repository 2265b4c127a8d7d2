package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.textcoherence.text.Block.Kind.HEADING;
import static org.textcoherence.text.Block.Kind.LIST_ITEM;
import static org.textcoherence.text.Block.Kind.NOT_PROSE;
import static org.textcoherence.text.Block.Kind.PARAGRAPH;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Sentence;

class HtmlTextTest {
  static final String PAGE =
      """
      <!DOCTYPE html>
      <html><head><title>Locks.</title><style>p { top: 0 }</style></head>
      <body><header>A site.</header><nav><a href="/">Home.</a></nav>
      <h1>Canal <i>locks</i></h1>
      <p><b>Locks</b> lift
      boats &amp; barges.<sup><a href="#n1">1</a></sup> One holds 90 m<sup>3</sup>.
      <script>alert("No.")</script>
      <ul><li>A gate shuts<li><p>Water flows in.</ul>
      <pre>open. close.</pre>
      <table><tr><th>Part.<tr><td>Gate.</table>
      <div>It rises<br><br>It leaves.<span hidden>No.</span></div>
      <footer>All rights reserved.</footer></body></html>
      """;

  @Test
  void keepsOnlyTheProse() {
    assertThat(sentences(PAGE))
        .map(Sentence::plainText)
        .containsExactly(
            "Locks lift boats & barges.",
            "One holds 90 m3.",
            "A gate shuts",
            "Water flows in.",
            "It rises",
            "It leaves.");
  }

  @Test
  void offsetsPointIntoThePage() {
    Sentence first = sentences(PAGE).get(0);
    assertThat(first.text()).isEqualTo("<b>Locks</b> lift\nboats &amp; barges.");
    assertThat(first.section()).isEqualTo(1);
    assertThat(first.tokens())
        .map(token -> PAGE.substring(token.start(), token.end()))
        .containsExactly("Locks", "lift", "boats", "&amp;", "barges", ".");
  }

  @Test
  void aBlockHoldsItsTags() {
    String html = "<h2>Tea</h2> <ol><li>Boil.</li></ol><pre>x</pre>Pour.";
    assertThat(Text.ofHtml(html).blocks())
        .extracting(Block::kind, Block::level, Block::text, b -> html.substring(b.start(), b.end()))
        .containsExactly(
            tuple(HEADING, 2, "Tea", "<h2>Tea</h2>"),
            tuple(LIST_ITEM, 0, "Boil.", "<ol><li>Boil.</li>"),
            tuple(NOT_PROSE, 0, "<pre>x</pre>", "<pre>x</pre>"),
            tuple(PARAGRAPH, 0, "Pour.", "Pour."));
  }

  @Test
  void readsOnlyTheMainPartAndTablesThatAreLayout() {
    assertThat(sentences("<p>Sign in.<main><table role=presentation><td>We met.</table></main>"))
        .map(Sentence::text)
        .containsExactly("We met.");
  }

  @Test
  void deepNestingIsSafe() {
    assertThat(sentences("<div><b>".repeat(20_000) + "The end.")).hasSize(1);
  }

  private static List<Sentence> sentences(String html) {
    return HtmlText.read(html).parse(Words::parse).sentences();
  }
}
