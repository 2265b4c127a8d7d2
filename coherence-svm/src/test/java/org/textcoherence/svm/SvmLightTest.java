package org.textcoherence.svm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;

class SvmLightTest {
  static final String DATA =
      """
      3 qid:1 1:0.5 2:-1 10:0.00001 # first # draft
      1 qid:2 1:7
      1 qid:1 1:2
      1 qid:1 1:3
      -0.5 qid:2
      """;
  static final String MODEL =
      """
      SVM-light Version V6.02
      0 # kernel type
      3 # -d
      1 # -g
      1 # -s
      1 # -r
      # -u
      2 # highest feature index
      5 # documents
      3 # support vectors plus 1
      0 # threshold
      2 1:1 2:0.25 #
      -1 2:3.5 #
      """;

  @Test
  void writesWhatItReads() throws IOException {
    StringBuilder written = new StringBuilder();
    SvmLight.writeData(data(DATA), written);
    assertThat(written).hasToString(DATA);
  }

  @Test
  void readsAnyLineEndingMarkAndComment() throws IOException {
    assertThat(data("\uFEFF# title\r\n\r\n" + DATA.replace("\n", "\r\n"))).isEqualTo(data(DATA));
    assertThat(data(DATA.replace('\n', '\r').replace(" 1:", "\t1:").strip())).isEqualTo(data(DATA));
  }

  @Test
  void pairsRowsOfOneQueryWithDifferentTargets() throws IOException {
    assertThat(SvmLight.preferences(data(DATA)))
        .map(pair -> pair.better().get("1") + ">" + pair.worse().get("1"))
        .containsExactly("0.5>2.0", "0.5>3.0", "7.0>0.0");
  }

  @Test
  void aCommentCannotStartAnotherRow() {
    assertThat(SvmLight.Row.of(1, 0, FeatureVector.empty(), "a\n2 1:1")).hasToString("1 # a 2 1:1");
  }

  @Test
  void numbersNamesAndNamesNumbers() {
    FeatureNumbering numbering = FeatureNumbering.of(List.of("z"));
    FeatureVector named = FeatureVector.of(Map.of("a", 2.0, "z", 5.0));
    FeatureVector numbered = numbering.number(named);
    assertThat(SvmLight.Row.of(1, 4, numbered, "")).hasToString("1 qid:4 1:5 2:2");
    assertThat(numbering.name(numbered)).isEqualTo(named);
    assertThat(numbering.names()).containsExactly("z", "a");
    assertThatThrownBy(() -> numbering.name(FeatureVector.of("3", 1))).hasMessageContaining("'3'");
    assertThatThrownBy(() -> SvmLight.Row.of(1, 1, named, "")).hasMessageContaining("'a'");
  }

  @Test
  void sumsTheSupportVectors() throws IOException {
    assertThat(model(MODEL).weights().asMap()).isEqualTo(Map.of("1", 2.0, "2", -3.0));
  }

  @ParameterizedTest
  @CsvSource({
    "x 1:1, the target 'x'",
    "1 qid:-1, the qid '-1'",
    "1 0:1, index from 1",
    "1 7, '''7'' is no index:value'",
    "1 2:1 2:1, indices must rise",
    "1 1:NaN, the value 'NaN'",
    "1 1:1f, the value '1f'",
    "1 1:1e999, the value '1e999'"
  })
  void namesTheFaultInData(String line, String cause) {
    assertThatThrownBy(() -> data("1 1:1\r\n\r\n" + line))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("my.dat, line 3", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "SVM-light, LIBSVM, line 1: this is no SVMlight model",
    "0 # kernel, 2 # kernel, line 2: the kernel is not linear",
    "0 # threshold, 0.5 #, line 11: the model has a threshold",
    "3 # support, 9 #, truncated after 2 of 8",
    "3 # support, 2 #, line 13: there are more",
    "2 1:1, 1e300 1:1e300, line 12: the weight of feature 1 overflows"
  })
  void namesTheFaultInAModel(String sound, String faulty, String cause) {
    assertThatThrownBy(() -> model(MODEL.replace(sound, faulty)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("my.model", cause);
  }

  @Test
  void noCutModelPasses() {
    for (int length = 0; length < MODEL.lastIndexOf('#'); length++) {
      String cut = MODEL.substring(0, length);
      assertThatThrownBy(() -> model(cut)).isInstanceOf(InvalidInputException.class);
    }
  }

  static List<SvmLight.Row> data(String text) throws IOException {
    return SvmLight.readData(file("my.dat", text));
  }

  static LinearModel model(String text) throws IOException {
    return SvmLight.readModel(file("my.model", text));
  }

  private static Path file(String name, String text) throws IOException {
    return Files.write(Path.of("target", name), text.getBytes(UTF_8));
  }
}
