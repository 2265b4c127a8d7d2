package org.textcoherence.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

class ParserTest {
  /** Makes a sentence of each two letters, in which the first depends on the second. */
  private static Document pairs(String text) {
    List<Sentence> sentences = new ArrayList<>();
    for (int i = 0; i < text.length(); i += 2) {
      Token first = Token.builder(text.substring(i, i + 1), i, i + 1).dependency(1, "det").build();
      Token second = Token.builder(text.substring(i + 1, i + 2), i + 1, i + 2).build();
      sentences.add(Sentence.of(text.substring(i, i + 2), i, List.of(first, second)));
    }
    return Document.of(sentences, Set.of());
  }

  @Test
  void givenSentencesAreNeitherSplitNorDropped() {
    Parser parser = ParserTest::pairs;

    Document document = parser.parse(List.of("ab", "", "cdef"));

    assertThat(document.sentences()).extracting(Sentence::text).containsExactly("ab", "", "cdef");
    assertThat(document.sentence(2).tokens()).extracting(Token::start).containsExactly(4, 5, 6, 7);
    assertThat(document.sentence(2).tokens())
        .extracting(Token::head)
        .containsExactly(1, Token.ROOT, 3, Token.ROOT);
    assertThat(document.layers()).isEqualTo(parser.provides());
  }
}
