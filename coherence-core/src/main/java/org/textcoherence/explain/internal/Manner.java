package org.textcoherence.explain.internal;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * How a sentence is put, apart from its topic.
 *
 * @param connects whether it opens with a connective, such as "However"
 * @param pointsBack whether it opens with a pronoun or a demonstrative
 * @param quotes whether it holds a quotation mark
 * @param personal whether it has a speaker or a hearer: "I", "we" or "you"
 * @param past whether it has a verb in the past tense
 * @param length its number of tokens
 */
record Manner(
    boolean connects,
    boolean pointsBack,
    boolean quotes,
    boolean personal,
    boolean past,
    int length) {
  private static final int OPENING_WORDS = 3;
  private static final CharMatcher QUOTATION_MARK = CharMatcher.anyOf("\"“”");
  private static final Set<String> CONNECTIVES =
      words(
          """
          but and or so yet however also then thus therefore hence instead still nevertheless
          nonetheless moreover furthermore additionally consequently similarly likewise otherwise
          meanwhile finally later afterwards indeed besides example instance addition contrast
          another other others""");
  private static final Set<String> ANAPHORS =
      words("he she it they his her its their this that these those such both");
  private static final Set<String> PARTICIPANTS = words("i me my we our you your");

  static Manner of(Sentence sentence) {
    List<Token> tokens = sentence.tokens();
    List<String> opening =
        tokens.stream()
            .filter(token -> token.partOfSpeech() != PartOfSpeech.PUNCT)
            .limit(OPENING_WORDS)
            .map(Token::lowerForm)
            .toList();
    return new Manner(
        opening.stream().anyMatch(CONNECTIVES::contains),
        opening.stream().anyMatch(ANAPHORS::contains),
        QUOTATION_MARK.matchesAnyOf(sentence.text()),
        tokens.stream().anyMatch(token -> PARTICIPANTS.contains(token.lowerForm())),
        tokens.stream().anyMatch(token -> token.tag().equals("VBD")),
        tokens.size());
  }

  private static Set<String> words(String list) {
    return Set.of(list.split("\\s+"));
  }
}
