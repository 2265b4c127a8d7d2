package org.textcoherence.opennlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.opennlp.Parsing.PARSER;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.testkit.fuzz.Fuzzer;

class TextFuzzTest {
  @Test
  void everyTextIsParsedWhole() {
    Fuzzer.ofText(
            "Dr. Ames can't pay $1,200.50 (5%).[2] “Why?” she asked... See www.a.org/b or a@b.org.",
            "Steps:\r\n1. Open the 3.5mm valve\r\n- wait\r\n\r\nIT'S DONE AT 5 P.M. 🎉 İzmir's Straße",
            "`` the u.s. did n't win -LRB- again -RRB- . '' the '80s were n't kind . \" no . \"")
        .runs(1000)
        .run(
            text -> {
              check(text, PARSER.parse(text));
              check(text, PARSER.parse(List.of(text)));
            });
  }

  private static void check(String text, Document document) {
    int end = 0;
    for (Sentence sentence : document.sentences()) {
      for (Token token : sentence.tokens()) {
        assertThat(text.substring(end, token.start()).codePoints())
            .noneMatch(Character::isLetterOrDigit);
        assertThat(text.substring(token.start(), token.end())).isEqualTo(token.form());
        assertThat(token.lemma()).isNotEmpty();
        assertThat(token.relation().equals("root")).isEqualTo(token.head() == Token.ROOT);
        end = token.end();
      }
    }
    assertThat(text.substring(end).codePoints()).noneMatch(Character::isLetterOrDigit);
  }
}
