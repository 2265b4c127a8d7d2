package org.textcoherence.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.corpus.Corpus;

class TableRecordsTest {
  private static final UnaryOperator<Input> CSV = Reading.as(InputFormat.CSV);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,rating,text\na,3.5,'One, ''two''.\n\nThree.'\nb,4,Four.",
        "ID;Rating;TEXT\r\na;3,5;'One, ''two''.\r\n\r\nThree.'\r\nb;4;Four.\r\n",
        "text\tid\trating\r'One, ''two''.\r\rThree.'\ta\t3,50\rFour.\tb\t4",
        "```csv\nid,rating,text\na,3.5,'One, ''two''.\n\nThree.'\nb,4,Four.\nTotal,7.5,\n```",
        "sep=;\nText;;\nDrafts, May;;\n;;\nid;rating;text;\n\na;3,5;'One, ''two''.\n\nThree.';\n;;;\nb;4;Four.;",
        " id , rating , text \n a , '3,5' , 'One, ''two''.\n\nThree.'\nid,rating,text\nb, 4, Four."
      })
  void everyLayoutGivesTheSameRecords(String table) {
    List<Entry> entries = Reading.entries(table.replace('\'', '"'), CSV);
    assertThat(Reading.describe(entries)).containsExactly("a=One, \"two\".\n\nThree.", "b=Four.");
    assertThat(entries)
        .extracting(entry -> entry.example().rating().getAsDouble())
        .containsExactly(3.5, 4.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "url,text\nu,A.\nv,'Hi.\nYou can call, text, or email us.'\nw,B.",
        "url,text\nu,A.\nv,'Hi.\nid,text,rating\nBye.'\nw,B.",
        "url\ttext\nu\tA.\nv\tGive a name, text, rating, and date\nw\tB.",
        "Text\nA.\nid,text\nB.",
        "Drafts, May 2024\nurl,text\nu,A.\nv,text\nw,B.",
        "'Page\n(URL)',text,'Rating\n(1-5)'\nu,A.,1\n5' pipe,'Hi.\nBye.',2\nw,B.,3"
      })
  void theFirstHeaderHolds(String table) {
    List<String> read = read(table);
    assertThat(read).hasSize(3).noneMatch(entry -> entry.contains("!"));
    assertThat(read.get(0)).endsWith("=A.");
    assertThat(read.get(2)).endsWith("=B.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,type,body\n1,text,A.\n2,image,B.",
        "url\tbody\nu\tA.\nv\tYou can call, text, or email us\nw\tB.",
        "url,body\nu,'Hi.\nid;text\nBye.'\nw,B.",
        "You can call, text, or email us.\nB."
      })
  void aRowIsNotTakenForAMissingHeader(String table) {
    assertThat(read(table)).singleElement().asString().contains("no header names 'text'");
  }

  @Test
  void quotationMarksThatFitTwoReadingsAreAnError() {
    List<String> read = read("id\ttext\na\t'Never closed.\nb\tB.\nc\tIt is 5'\nd\tD.");
    assertThat(read).hasSize(2).endsWith("d=D.");
    assertThat(read.get(0)).contains("line 2", "up to 4", "one row if");
  }

  @Test
  void oneColumnHasNoSeparator() {
    assertThat(read("text\nOne, two; three.\n'Four, five.'"))
        .containsExactly("stdin:2=One, two; three.", "stdin:3=Four, five.");
  }

  @Test
  void unquotedTabSeparatedTextKeepsItsQuotationMarks() {
    assertThat(read("id\ttext\na\t'Go,' she said.\nb\t'Never closed.\nc\tA 5' pipe, 'bent'."))
        .containsExactly("a=\"Go,\" she said.", "b=\"Never closed.", "c=A 5\" pipe, \"bent\".");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "b,One, two. | 3 cells",
        "b | ends before",
        "b,'Never closed. | does not end",
        "b,'Go,' she said. | does not end"
      })
  void aBadRowCostsOnlyItself(String row, String cause) {
    List<String> read = read("id,text\na,A.\n" + row + "\ny,Y.\nz,'Z,\nZ.'");
    assertThat(read).hasSize(4).startsWith("a=A.").endsWith("y=Y.", "z=Z,\nZ.");
    assertThat(read.get(1)).contains("!stdin, line 3", cause);
  }

  @Test
  void aMissingColumnIsNamedWithThoseThatExist() {
    String table = "Drafts\nid;Review Text\na;A.";
    assertThat(read(table))
        .singleElement()
        .asString()
        .contains("'id', 'review text'", "--text-column");
    assertThat(Reading.read(table, input -> input.withTextColumn("review_text")))
        .containsExactly("a=A.");
  }

  @Test
  void twoColumnsOfOneNameAreRefused() {
    assertThat(read("text,text\nA.,B.")).singleElement().asString().contains("two columns");
    assertThat(read("Text,text,id,id\nA.,B.,a,b")).containsExactly("a=B.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4 3 3.5", "4;3;3,5", "4,3,3.5", "[4, 3, 3.5]"})
  void ratingsShareACell(String cell) {
    assertThat(Reading.entries("text\tratings\nA.\t" + cell, CSV).get(0).example().ratings())
        .containsExactly(4.0, 3.0, 3.5);
  }

  @Test
  void pairsAreATableToo(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("p.tsv"), "Pairs\r\nWorse;Better\r\nb;a\r\n;\r\n");
    assertThat(Input.of(file).pairs()).containsExactly(new Corpus.Pair("a", "b"));
    Files.writeString(file, "better\tworse\na\tb\nc\n");
    assertThatThrownBy(() -> Input.of(file).pairs())
        .hasMessageContaining("line 3: a pair needs two ids");
    Files.writeString(file, "a\tb\n");
    assertThatThrownBy(() -> Input.of(file).pairs()).hasMessageContaining("'better' and 'worse'");
  }

  @Test
  void aRowHasItsContextAndItsFields() {
    Entry entry =
        Reading.entries("Q,text,n,n\nWhy?,A.,1,2", input -> input.withContextColumn("q")).get(0);
    assertThat(entry.text().context().orElseThrow()).hasToString("Why?");
    assertThat(entry.json())
        .contains("{'Q':'Why?','text':'A.','n':'1','n_4':'2'}".replace('\'', '"'));
  }

  private static List<String> read(String table) {
    return Reading.read(table.replace('\'', '"'), CSV);
  }
}
