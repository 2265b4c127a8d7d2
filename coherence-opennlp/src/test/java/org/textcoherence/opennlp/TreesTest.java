package org.textcoherence.opennlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.opennlp.Parsing.PARSER;
import static org.textcoherence.opennlp.Parsing.each;
import static org.textcoherence.opennlp.Parsing.sentence;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

class TreesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The bridge was designed by an engineer | det nsubj:pass aux:pass root case det obl:agent
          The driver got arrested near the border | det nsubj:pass aux:pass root case det obl
          The family lived by the sea | det nsubj root case det obl
          Teachers and parents bought books and pens | nsubj cc conj root obj cc conj
          Police said that the flood destroyed three homes | nsubj root mark det nsubj ccomp nummod obj
          The doctor's letter described the water supply | det nmod:poss case nsubj root det compound obj
          There is a new problem | expl root det amod nsubj
          Anna Berg is happy because she wants to leave | nsubj flat cop root mark nsubj advcl mark xcomp
          """)
  void namesRelationsInAnyCase(String text, String relations) {
    for (String cased :
        List.of(text, text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.ROOT))) {
      assertThat(each(sentence(cased + "."), Token::relation))
          .as(cased)
          .isEqualTo(relations + " punct");
    }
  }

  @Test
  void readsEverySpellingOfQuotesAndBracketsAlike() {
    Sentence plain = sentence("\"The ship (a ferry) didn't sink,\" he said.");
    for (String other :
        List.of(
            "“The ship (a ferry) didn’t sink,” he said.",
            "`` The ship -LRB- a ferry -RRB- did n't sink , '' he said .")) {
      assertThat(each(sentence(other), TreesTest::analysis))
          .isEqualTo(each(plain, TreesTest::analysis));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"LIMA, Peru (AP) ", "NEW YORK (Reuters) - ", "OSLO -- "})
  void keepsADatelineOutOfTheSubject(String dateline) {
    Sentence sentence = sentence(dateline + "A storm has closed the two largest ports.");
    assertThat(each(sentence, Token::relation))
        .contains("parataxis")
        .endsWith(" det nsubj aux root det nummod amod obj punct");
  }

  @Test
  void parsesAnOverlongSentenceInPieces() {
    Document document = PARSER.parse("the dog chased the cat; ".repeat(100));
    assertThat(document.size()).isEqualTo(1);
    List<Token> tokens = document.sentence(0).tokens();
    assertThat(tokens).hasSize(600);
    assertThat(tokens).filteredOn(token -> token.head() == Token.ROOT).hasSize(1);
    assertThat(tokens.get(595).head()).isEqualTo(596);
  }

  /** Anything quadratic would need minutes for these. */
  @ParameterizedTest
  @ValueSource(strings = {"a", "a.", "a-", "1,", "!", "www.", "a@", "'", ". ", ") ", "\n", "A\n"})
  void losesNothingOfEndlessRepetition(String unit) {
    String text = unit.repeat(100_000);
    int characters =
        PARSER.parse(text).sentences().stream()
            .flatMap(sentence -> sentence.tokens().stream())
            .mapToInt(token -> token.form().length())
            .sum();
    assertThat(characters).isEqualTo(unit.strip().length() * 100_000);
  }

  private static String analysis(Token token) {
    return token.partOfSpeech() + "/" + token.head() + "/" + token.relation();
  }
}
