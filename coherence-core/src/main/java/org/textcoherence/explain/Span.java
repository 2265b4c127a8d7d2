package org.textcoherence.explain;

import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Half-open offsets into the caller's text. */
record Span(int start, int end) {
  /** The place of anything in a bare grid, which has no text. */
  static final Span NOWHERE = new Span(0, 0);

  static Span of(Token token) {
    return new Span(token.start(), token.end());
  }

  static Span of(Sentence sentence) {
    return new Span(sentence.start(), sentence.end());
  }

  /** In a reordered document, the later sentence may stand first in the caller's text. */
  static Span covering(Sentence one, Sentence other) {
    return new Span(Math.min(one.start(), other.start()), Math.max(one.end(), other.end()));
  }
}
