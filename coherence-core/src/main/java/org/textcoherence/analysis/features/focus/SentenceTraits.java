package org.textcoherence.analysis.features.focus;

import java.util.EnumSet;
import java.util.Set;
import org.textcoherence.analysis.features.discourse.Speech;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.english.Opener;
import org.textcoherence.language.english.Pronoun;

/** What a sentence is about, and how it is put. */
final class SentenceTraits {
  /** The habits of one sentence: see the constructor. */
  static final int HABITS = 9;

  static final int LOOKS_BACK = 5;

  final SentenceEmbedding embedding;
  final float[] habits;
  final Sentence sentence;
  final Set<Pronoun> pronouns = EnumSet.noneOf(Pronoun.class);

  /** Puts sentences in an order that does not depend on the one that they came in. */
  final long fingerprint;

  SentenceTraits(Analysis analysis, int index) {
    sentence = analysis.document().sentence(index);
    embedding = SentenceEmbedding.of(analysis, sentence);
    boolean past = false;
    int names = 0;
    long hash = 0;
    for (Token token : sentence.tokens()) {
      Pronoun pronoun = Pronoun.of(token);
      if (pronoun != null) {
        pronouns.add(pronoun);
      }
      past |= token.tag().equals("VBD");
      names += token.partOfSpeech() == PartOfSpeech.PROPN ? 1 : 0;
      hash = 0x9E3779B97F4A7C15L * hash + token.form().hashCode();
    }
    fingerprint = hash;
    Speech speech = Speech.of(sentence);
    habits =
        new float[] {
          share(past),
          share(pronouns.contains(Pronoun.I) || pronouns.contains(Pronoun.WE)),
          share(pronouns.contains(Pronoun.YOU)),
          share(pronouns.contains(Pronoun.HE)),
          share(pronouns.contains(Pronoun.SHE)),
          share(Opener.of(sentence).looksBack()),
          share(speech == Speech.HEADING),
          share(speech != Speech.HEADING && speech != Speech.PLAIN),
          Math.min(3, names) / 3f
        };
  }

  private static float share(boolean holds) {
    return holds ? 1 : 0;
  }
}
