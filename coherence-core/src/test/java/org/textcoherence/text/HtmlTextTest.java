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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div class=cookieBanner><p>We count your visits with small files. Is that fine?</div>%s",
        "<div role=dialog><p>Join our list.</div><div class='post has-comments tag-cookies'>%s</div>",
        "<main>%s<ol class=comment-list><li><p>I had a boat like that once, and it sank in a lock in the year of the flood, to my regret.</ol></main>",
        "<div class=content-sidebar-wrap><div>%s</div><div id=sidebar><p>We love boats.</div></div>",
        "<div><ul><li><a href=a>Home</a><li><a href=b>Shop</a></ul><p>Since 1901.</div><div>%s</div>",
        "<main hidden><p>Your page is loading, which may take a while. Please wait for it.</main><main>%s</main>",
        "<div style='display: none'>%s</div><footer>All rights are ours.</footer>",
        "<nav>Home.</nav><aside>%s</aside>",
        "<table><tr><td>%s<table><tr><th>Part.<tr><td>Gate.</table></table>",
        "<section id=syntax><h1>Syntax</h1><section id=comments><h2>Comments</h2>%s</section></section>"
      })
  void findsTheArticle(String page) {
    String article =
        "<p>A <a class='reference nav' href=a>lock</a> lifts boats.<p>Its gates hold the water.</p>";
    assertThat(sentences(page.formatted(article)))
        .map(Sentence::plainText)
        .containsExactly("A lock lifts boats.", "Its gates hold the water.");
  }

  @Test
  void anArticleIsReadWholeWithItsTitle() {
    String page =
        "<header><h1>Locks</h1></header><div><p>They lift.</p>"
            + "<div><p>A boat enters by the lower gate.<p>The gate shuts behind it.</div></div>"
            + "<p><a href=a>Home</a>";
    assertThat(Text.ofHtml(page).blocks())
        .map(Block::text)
        .containsExactly(
            "Locks", "They lift.", "A boat enters by the lower gate.", "The gate shuts behind it.");
  }

  @Test
  void deepNestingIsSafe() {
    assertThat(sentences("<div><b>".repeat(20_000) + "The end.")).hasSize(1);
  }

  private static List<Sentence> sentences(String html) {
    return HtmlText.read(html).parse(Words::parse).sentences();
  }
}
