package org.textcoherence.conllu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

class ConlluTest {
  static final String SAMPLE =
      tabs(
          """
          # newdoc id = first
          # global.Entity = eid-etype-head-other
          # newpar
          # text = The pilot didn't  land.
          1 The the DET DT _ 2 det _ Entity=(e1-person-2-new
          2 pilot pilot NOUN NN Number=Sing 5 nsubj _ Entity=e1)
          3-4 didn't _ _ _ _ _ _ _ _
          3 did do AUX VBD _ 5 aux _ _
          4 n't not PART RB _ 5 advmod _ _
          5 land land VERB VB _ 0 root _ SpaceAfter=No
          5.1 flew fly VERB _ _ _ _ 5:conj Entity=(e9-event-1)
          6 . . PUNCT . _ 5 punct _ _

          # newpar id = p2
          1-2 Del _ _ _ _ _ _ _ _
          1 De de ADP _ _ 3 case _ _
          2 el el DET _ _ 3 det _ _
          3 piloto piloto NOUN _ _ 0 root _ Entity=(e1-person-1)|SpaceAfter=No
          4 ! ! PUNCT _ _ 3 punct _ _

          # newdoc id = second
          1 Hello _ _ _ _ _ _ _ _
          """);

  private static final String GOOD = tabs("# newdoc id = good\n1 Hi hi INTJ _ _ 0 root _ _\n");

  private static String tabs(String text) {
    return String.join(
        "\n",
        List.of(text.split("\n", -1)).stream()
            .map(line -> line.startsWith("#") ? line : line.replace(' ', '\t'))
            .toList());
  }

  private static List<ConlluDocument> read(String text) {
    return Conllu.read(new StringReader(text), "a.conllu").toList();
  }

  private static Document first(String text) {
    return read(text).get(0).document();
  }

  static String written(Document document) throws IOException {
    StringBuilder out = new StringBuilder();
    Conllu.write("d", document, out);
    return out.toString();
  }

  @Test
  void readsTextParagraphsAndOffsets() {
    Document document = first(SAMPLE);
    String text = document.toString();

    assertThat(read(SAMPLE)).extracting(ConlluDocument::id).containsExactly("first", "second");
    assertThat(text).isEqualTo("The pilot didn't  land. Del piloto!");
    assertThat(document.sentences()).extracting(Sentence::paragraph).containsExactly(0, 1);
    assertThat(document.sentences().stream().flatMap(s -> s.tokens().stream()))
        .extracting(token -> text.substring(token.start(), token.end()))
        .containsExactly("The", "pilot", "did", "n't", "land", ".", "Del", "Del", "piloto", "!");
  }

  @Test
  void layersAreThoseThatTheDocumentFills() {
    assertThat(first(SAMPLE).layers()).containsExactly(Layer.values());
    assertThat(read(SAMPLE).get(1).document().layers()).containsExactly(Layer.WORDS);
    assertThat(first(GOOD).layers()).doesNotContain(Layer.CHAINS).contains(Layer.TREES);
  }

  @Test
  void readsTheFullEntityNotation() {
    Document document = first(SAMPLE);

    assertThat(document.sentence(0).chainMarks()).containsExactly(new ChainMark("e1", 0, 2, 1));
    assertThat(document.sentence(1).chainMarks()).containsExactly(new ChainMark("e1", 2, 3, 2));
  }

  @Test
  void findsTheHeadsOfNestedMentionsInTheShortNotation() {
    Document document =
        Trees.of(
            "Durham/PROPN/2/compound/_/Entity=(3(4) University/PROPN/0/root"
                + " of/ADP/4/case England/PROPN/2/nmod/_/Entity=(2)3)");

    assertThat(document.sentence(0).chainMarks())
        .containsExactly(
            new ChainMark("3", 0, 4, 1), new ChainMark("4", 0, 1, 0), new ChainMark("2", 3, 4, 3));
  }

  @Test
  void keepsTheFirstPartOfABrokenMention() {
    Document document =
        Trees.of("a/NOUN/0/root/_/Entity=(7 b/NOUN/1/dep", "c/NOUN/0/root/_/Entity=7)");
    Document discontinuous =
        first(tabs("1 a _ _ _ _ _ _ _ Entity=(e1[1/2]-x)\n2 b _ _ _ _ _ _ _ Entity=(e1[2/2]-x)"));

    assertThat(document.sentence(0).chainMarks()).containsExactly(new ChainMark("7", 0, 2, 0));
    assertThat(document.sentence(1).chainMarks()).isEmpty();
    assertThat(discontinuous.sentence(0).chainMarks())
        .containsExactly(new ChainMark("e1", 0, 1, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void takesAnyLineEndingAndAByteOrderMark(String ending) {
    assertThat(first("\uFEFF" + SAMPLE.replace("\n", ending))).isEqualTo(first(SAMPLE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-x-2", "-x"})
  void aDiscontinuousMentionIsThePartWithItsHead(String fields) {
    String rows =
        "1 red _ ADJ _ _ 3 amod _ Entity=(e[1/2]%1$s)\n2 big _ ADJ _ _ 3 amod _ _\n3 pots _ NOUN _ _ 0 root _ Entity=(e[2/2]%1$s)"
            .formatted(fields);

    assertThat(first("# global.Entity = eid-etype-head\n" + tabs(rows)).sentence(0).chainMarks())
        .containsExactly(new ChainMark("e", 2, 3, 2));
  }

  @Test
  void headsWithoutRelationsAreNoTrees() {
    Document document = first(tabs("1 We _ PRON _ _ 1 _ _ _\n2 go _ VERB _ _ 1 _ _ _"));

    assertThat(document.layers()).containsExactly(Layer.WORDS, Layer.TAGS);
    assertThat(document.sentence(0).tokens()).allMatch(token -> token.head() == Token.ROOT);
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\n", "\n\n", "\t", "\r\n "})
  void whiteSpaceIsNoWord(String space) {
    String rows =
        tabs(
            "1 We _ PRON _ _ 3 nsubj _ _\n2 %1$s %1$s SPACE _SP _ 1 dep _ _\n3 go _ VERB _ _ 0 ROOT _ _");

    assertThat(first(rows.formatted(space)).sentence(0).tokens())
        .map(token -> token.form() + token.head())
        .containsExactly("We1", "go-1");
  }

  @Test
  void writesWhatTheValidatorAsks() throws IOException {
    Sentence marked =
        Sentence.of(
                "**We** go.[2]",
                0,
                List.of(
                    Token.builder("We", 2, 4).dependency(1, "nsubj").build(),
                    Token.builder("go", 7, 9).build(),
                    Token.builder(".", 9, 10).dependency(1, "punct").build()))
            .withPlainText("We go.")
            .inSection(1)
            .withChainMarks(
                List.of(
                    new ChainMark("a", 0, 2, 0),
                    new ChainMark("b", 1, 2, 1),
                    new ChainMark("c", 0, 1, 0)));
    StringBuilder out = new StringBuilder();
    Conllu.write("in/a\u0007.md", Document.of(List.of(marked), Set.of(Layer.values())), out);

    assertThat(out)
        .contains(
            "# sent_id = in_a\uFFFD.md-1\n",
            "# text = We go.[2]\n",
            "Entity=(a--1(c--1)\n",
            "Entity=(b--1)a)|");
    Sentence read = first(out.toString()).sentence(0);
    assertThat(read.tokens()).map(Token::form).containsExactly("We", "go", ".");
    assertThat(read.plainText()).isEqualTo("We go.");
    assertThat(read.section()).isEqualTo(1);
  }

  @Test
  void namesDocumentsThatHaveNoId() {
    String word = tabs("1 Hi _ _ _ _ _ _ _ _\n\n");

    assertThat(read(word + "# newdoc\n" + word))
        .extracting(ConlluDocument::id)
        .containsExactly("a.conllu", "a.conllu#2");
    assertThat(read("")).isEmpty();
  }

  @Test
  void renamesOlderRelations() {
    assertThat(Trees.of("It/PRON/2/nsubjpass broken/VERB/0/ROOT").sentence(0).tokens())
        .extracting(Token::relation)
        .containsExactly("nsubj:pass", "root");
  }

  @Test
  void whatIsWrittenReadsBack() throws IOException {
    Document document = first(SAMPLE.replace("  land", " land"));

    assertThat(first(written(document))).isEqualTo(document);
    assertThat(written(document))
        .startsWith("# newdoc id = d\n")
        .contains("# newpar\n", "# text = Del piloto!\n", "1-2\tDel\t");
  }

  @Test
  void blankSentencesAndLineBreaksSurviveWriting() throws IOException {
    Sentence blank = Sentence.of("", 0, List.of());
    Sentence broken =
        Sentence.of(
            "a\n\tb",
            0,
            List.of(Token.builder("a", 0, 1).build(), Token.builder("b", 3, 4).build()));
    Document document = Document.of(List.of(blank, broken, blank), Set.of(Layer.WORDS));

    assertThat(first(written(document)).sentences())
        .extracting(Sentence::text)
        .containsExactly("", "a b", "");
    assertThat(first(written(document.withSentences(List.of()))).size()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          1 a a X _ _ 0 root _                                  ; 2; 10 columns
          2 a a X _ _ 0 root _ _                                ; 2; where 1 is next
          one a a X _ _ 0 root _ _                              ; 2; ID has 'one'
          1 a a NN _ _ 0 root _ _                               ; 2; UPOS is 'NN'
          1 a a X _ _ x root _ _                                ; 2; HEAD has 'x'
          1 a a X _ _ 0 root _ _~2 b b X _ _ 9 dep _ _          ; 3; HEAD is 9
          1 a a X _ _ 2 dep _ _~2 b b X _ _ 1 dep _ _           ; 2; cycle
          1 a a X _ _ 0 root _ _~2 b b X _ _ _ _ _ _            ; 3; all or none
          1 a a X _ _ 0 root _ _~~1 b b _ _ _ 0 root _ _        ; 4; UPOS is filled in some
          1-3 ab _ _ _ _ _ _ _ _~1 a a X _ _ 0 root _ _         ; 2; runs past
          1 a a X _ _ 0 root _ Entity=(1                        ; 2; never closed
          1 a a X _ _ 0 root _ Entity=1)                        ; 2; none is open
          1 a a X _ _ 0 root _ Entity=1                         ; 2; write (id
          """)
  void aFaultNamesItsLineAndSparesTheNextDocument(String rows, int line, String cause) {
    List<ConlluDocument> documents =
        read("# newdoc id = bad\n" + tabs(rows.replace('~', '\n')) + "\n\n" + GOOD);

    assertThat(documents).extracting(ConlluDocument::id).containsExactly("bad", "good");
    assertThatThrownBy(documents.get(0)::document)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.conllu, line " + line + ": ")
        .hasMessageContaining(cause);
    assertThat(documents.get(1).document()).isEqualTo(first(GOOD));
  }

  @Test
  void theLimitCountsTheCharactersOfTheText() {
    int length = first(SAMPLE).toString().length();
    List<ConlluDocument> fitting = Conllu.read(new StringReader(SAMPLE), "a", length).toList();
    List<ConlluDocument> tight = Conllu.read(new StringReader(SAMPLE), "a", length - 1).toList();

    assertThat(fitting.get(0).document().size()).isEqualTo(2);
    assertThatThrownBy(tight.get(0)::document).hasMessageContaining("limit of " + (length - 1));
    assertThat(tight.get(1).document().size()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x",
        "1\ta\t_\t_\t_\t_\t_\t_\t_\t_\n\n",
        "# blank_sentence\n",
        "1.1\ta\t_\t_\t_\t_\t_\t_\t_\tEntity=(1\n"
      })
  void anEndlessDocumentIsRefusedWithoutReadingItAll(String repeated) {
    Reader endless =
        new Reader() {
          private long position;

          @Override
          public int read(char[] buffer, int offset, int length) {
            for (int i = 0; i < length; i++) {
              buffer[offset + i] = repeated.charAt((int) (position++ % repeated.length()));
            }
            return length;
          }

          @Override
          public void close() {}
        };

    assertThatThrownBy(Conllu.read(endless, "a", 1000).iterator().next()::document)
        .hasMessageContaining("limit of 1000");
  }
}
