package org.textcoherence.opennlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.opennlp.Parsing.each;
import static org.textcoherence.opennlp.Parsing.sentence;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

class WordsTest {
  /** A bar marks a cut where the text has no space. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "I ca|n't say it|’s O'Brien|'s|, and they can|not|.",
        "We do|nt want it and he did n't see the queen 's guard -LRB- `` twice '' -RRB- .",
        "Mr. Li paid $|1,240.50 (|12|%|) at 10:30 a.m. in the U.S.",
        "Mail ann.lee@example.org|, or see <|https://example.org/a-b?x=1|>|.",
        "A well|-|known e-mail from the 1990s came 5th|...",
        "“|Stop|!?|”|—|the boys|' cry|--|rang out|.",
        "Cafe\u0301 co\u00ADoperation 👍🏽|🎉"
      })
  void cutsTokensAsTheTreebanksDo(String marked) {
    assertThat(each(sentence(marked.replace("|", "")), Token::form))
        .isEqualTo(marked.replace('|', ' '));
  }

  @Test
  void givesBothKindsOfTag() {
    Sentence sentence = sentence("She has sold two old boats to Maria.");
    assertThat(each(sentence, Token::tag)).isEqualTo("PRP VBZ VBN CD JJ NNS IN NNP .");
    assertThat(each(sentence, Token::partOfSpeech))
        .isEqualTo("PRON AUX VERB NUM ADJ NOUN ADP PROPN PUNCT");
  }

  @ParameterizedTest
  @CsvSource({
    "The children were hoping for bigger boxes, the child be hope for big box",
    "Women stopped carrying the heaviest knives, woman stop carry the heavy knife",
    "I didn’t think the Americans had left, I do not think the American have leave",
    "Tremors rattled the cities and toppled churches, tremor rattle the city and topple church",
    "THE ENGINES FAILED, the engine fail"
  })
  void findsLemmas(String text, String lemmas) {
    assertThat(each(sentence(text), Token::lemma)).isEqualTo(lemmas);
  }

  @Test
  void aNameThatIsAWordIsKnownByItsVerb() {
    assertThat(sentence("Hope locked the door.").token(0).tag()).isEqualTo("NNP");
    assertThat(sentence("Keep the door locked.").token(0).tag()).isEqualTo("VB");
  }

  @Test
  void tellsAPastTenseFromAParticiple() {
    assertThat(sentence("The students walked by the lake.").token(2).tag()).isEqualTo("VBD");
    assertThat(sentence("They have walked by the lake.").token(2).tag()).isEqualTo("VBN");
  }

  @Test
  void sharesTheStringsOfCommonWords() {
    Token first = sentence("The boats sank.").token(1);
    Token second = sentence("We saw boats.").token(2);
    assertThat(first.form()).isSameAs(second.form());
    assertThat(first.lemma()).isSameAs(second.lemma());
  }
}
