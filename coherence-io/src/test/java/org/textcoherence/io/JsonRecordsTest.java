package org.textcoherence.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.InvalidInputException;

class JsonRecordsTest {
  private static final UnaryOperator<Input> JSONL = Reading.as(InputFormat.JSONL);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':'a','text':'One.'}\n{'id':2,'sentences':['Two.','Three.']}",
        "\r\n{'ID':'a','Text':'One.','x':{'text':[1]}}\r\r\uFEFF{'sentences':['Two.','Three.'],'id':2,'text':null}\r\n",
        "[{'id':'a','text':'One.'},\n{'id':2,'sentences':['Two.','Three.']}]",
        "{\n 'id':'a',\n 'text':'One.'\n}\n{\n 'id':2,\n 'sentences':['Two.','Three.']\n}\n"
      })
  void everyLayoutGivesTheSameRecords(String json) {
    assertThat(read(json)).containsExactly("a=One.", "2=Two. Three.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'id':'b','text':'broken             | b | breaks off
          {'id':'b','text':oops}               | b | malformed JSON
          {'text':7,'id':'b'}                  | b | must be a string
          {'id':'b','sentences':['x',null]}    | b | must be a string
          {'id':'b','sentences':'x'}           | b | an array of strings
          {'id':'b','body':'x'}                | b | --text-column
          {'id':'b','text':'x','text':'y'}     | b | given twice
          {'id':'b','text':'x'} {'id':'c'}     | b | a line of its own
          {'id':'b','x':[[[[[[[[[1]]]]]]]]]}   | b | --max-nesting
          {'id':'b','original':'CAT S Q'}      | b | is no role
          [1, 2]                               | stdin:2 | must be an object
          """)
  void aBadRecordCostsOnlyItself(String record, String id, String cause) {
    List<String> read = read("{'id':'a','text':'A.'}\n" + record + "\n{'id':'z','text':'Z.'}");
    assertThat(read).hasSize(3).startsWith("a=A.").endsWith("z=Z.");
    assertThat(read.get(1)).startsWith(id + "!stdin, line 2").contains(cause).doesNotContain("`");
  }

  @Test
  void aRecordPastALimitCostsOnlyItself() {
    List<String> read =
        read(
            "{'id':'a','text':'%s'}\n{'id':'b','text':'%s'}\n{'id':'c','sentences':[%s'x']}\n{'id':'z','text':'Z.'}"
                .formatted("x".repeat(100_001), "x".repeat(900_000), "'x',".repeat(50_000)));
    assertThat(read.get(0)).startsWith("a!").contains("--max-characters");
    assertThat(read.get(1)).contains("line 2", "--max-record");
    assertThat(read.get(2)).startsWith("c!").contains("--max-characters");
    assertThat(read.get(3)).isEqualTo("z=Z.");
  }

  @Test
  void aFenceAroundAnArrayIsNamed() {
    assertThat(read("```json\n[\n{'text':'A.'}\n]\n```"))
        .singleElement()
        .asString()
        .contains("fence");
  }

  @Test
  void commentsAboveAnArrayAreOneFault() {
    assertThat(read("// exported\n// today\n[\n{'text':'A.'}\n]"))
        .singleElement()
        .asString()
        .contains("no comments");
  }

  @Test
  void readsTheLabels() {
    Entry entry =
        entry("{'text':'A.','group':7,'rating':'3,5','ratings':[4,3],'permutations':[[1,0]]}");
    assertThat(entry.group()).isEqualTo("7");
    assertThat(entry.example().rating()).hasValue(3.5);
    assertThat(entry.example().ratings()).containsExactly(4.0, 3.0);
    assertThat(entry.example().permutations()).containsExactly(List.of(1, 0));
  }

  @Test
  void readsGridsWithTheirPermutations() {
    Entry entry = entry("{'original':'CAT S -\\nDOG O X','permutations':['CAT - S']}");
    assertThat(entry.text()).hasToString("S- CAT\nOX DOG");
    assertThat(entry.example().permutedTexts()).singleElement().hasToString("-S CAT");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'rating':'good'",
        "'rating':NaN",
        "'rating':1e999",
        "'rating':[1]",
        "'ratings':[1,true]",
        "'ratings':3",
        "'permutations':[1,0]",
        "'permutations':[[0.5]]",
        "'permutations':[[99999999999]]"
      })
  void aBadLabelFailsOnlyWhenItIsUsed(String field) {
    Entry entry = entry("{" + field + ",'text':'A.'}");
    assertThat(entry.text()).hasToString("A.");
    assertThatThrownBy(entry::example)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("line 1");
  }

  @Test
  void anotherFieldCanHoldTheText() {
    UnaryOperator<Input> options = input -> input.withTextColumn("Body");
    assertThat(
            Reading.read("{\"text\":\"no\",\"body\":\"yes\"}\n{\"body\":[\"a\",\"b\"]}", options))
        .containsExactly("stdin:1=yes", "stdin:2=a b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'sentences':6",
        "'sentences':['B.']",
        "'Text':'B.'",
        "'TEXT':7",
        "'id':{'oid':1}",
        "'id':1,'ID':2",
        "'group':['x']",
        "'original':{}",
        "'rating':1,'rating':2"
      })
  void aValidTextIsReadWhateverStandsBesideIt(String fields) {
    assertThat(entry("{" + fields + ",'text':'A.'}").text()).hasToString("A.");
    assertThat(entry("{'text':'A.'," + fields + "}").text()).hasToString("A.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'Doc':{'x':1,'1':{'body':'A.'}}",
        "'doc':[{'body':'B.'},{'body':'A.'}]",
        "'doc.1':{'body':'A.'}",
        "'doc':{'1':{'body':'B.'}},'doc.1.body':'A.'",
        "'doc.1.body':'A.','doc':{'1':{'body':'B.'}}"
      })
  void dotsReachANestedFieldUnlessAKeyIsSpeltSo(String fields) {
    assertThat(
            Reading.read(
                "{" + fields.replace('\'', '"') + "}", input -> input.withTextColumn("doc.1.body")))
        .containsExactly("stdin:1=A.");
  }

  @Test
  void aContextMayBeNullButNotMissing() {
    String json =
        "{'q':'Why?','text':'A.'}\n{'q':null,'text':'A.'}\n{'text':'A.'}".replace('\'', '"');
    List<Entry> entries = Reading.entries(json, input -> input.withContextColumn("q"));
    assertThat(entries.get(0).text().context().orElseThrow()).hasToString("Why?");
    assertThat(entries.get(1).text().context()).isEmpty();
    assertThat(entries.get(2).problem().orElseThrow()).contains("no \"q\"");
  }

  private static List<String> read(String json) {
    return Reading.read(json.replace('\'', '"'), JSONL);
  }

  private static Entry entry(String json) {
    return Reading.entries(json.replace('\'', '"'), JSONL).get(0);
  }
}
