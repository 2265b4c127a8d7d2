package org.textcoherence.bench.parser;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * The cells that grid-cell F1 compares: each lower-cased noun of a sentence with its highest role.
 * The measure is spelled out here, so that no change to a role assigner can move it.
 */
final class GridCells {
  private static final String RANKING = "SOX";

  private GridCells() {}

  static Set<Map.Entry<String, Character>> of(Sentence sentence) {
    Map<String, Character> cells = new HashMap<>();
    for (Token token : sentence.tokens()) {
      if (token.partOfSpeech().isNoun()) {
        cells.merge(
            token.lowerForm(),
            role(sentence, token),
            (a, b) -> RANKING.indexOf(a) < RANKING.indexOf(b) ? a : b);
      }
    }
    return cells.entrySet();
  }

  private static char role(Sentence sentence, Token token) {
    if (token.head() != Token.ROOT
        && Stream.of("conj", "appos", "compound", "flat").anyMatch(token::hasRelation)) {
      return role(sentence, sentence.token(token.head()));
    }
    if (Stream.of("nsubj:pass", "obj", "iobj").anyMatch(token::hasRelation)) {
      return 'O';
    }
    return token.hasRelation("nsubj") || token.hasRelation("obl:agent") ? 'S' : 'X';
  }
}
