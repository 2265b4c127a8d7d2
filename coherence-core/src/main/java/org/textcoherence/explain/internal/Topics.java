package org.textcoherence.explain.internal;

import java.util.List;
import java.util.Optional;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.lsa.SentenceVector;

/** Each sentence's direction in the bundled LSA space. */
record Topics(String name, List<Optional<SentenceVector>> vectors) {
  static Topics ofWords(List<Sentence> sentences) {
    return new Topics("lsa", sentences.stream().map(Topics::vector).toList());
  }

  /** Nouns alone say more of the subject matter, and less of the style. */
  static Topics ofNouns(List<Sentence> sentences) {
    return new Topics("noun-lsa", sentences.stream().map(s -> vector(nouns(s))).toList());
  }

  /** Returns 0 if the space knows no word of one of the sentences. */
  double cosine(int one, int other) {
    Optional<SentenceVector> first = vectors.get(one);
    Optional<SentenceVector> second = vectors.get(other);
    return first.isPresent() && second.isPresent() ? first.get().cosine(second.get()) : 0;
  }

  private static Optional<SentenceVector> vector(Sentence sentence) {
    return LsaSpace.bundled().weightedVector(sentence);
  }

  private static Sentence nouns(Sentence sentence) {
    List<Token> nouns =
        sentence.tokens().stream()
            .filter(token -> token.partOfSpeech().isNoun())
            .map(token -> token.toBuilder().dependency(Token.ROOT, "dep").build())
            .toList();
    return Sentence.of(sentence.text(), sentence.start(), nouns);
  }
}
