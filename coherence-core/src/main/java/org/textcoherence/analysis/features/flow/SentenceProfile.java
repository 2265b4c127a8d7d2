package org.textcoherence.analysis.features.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.analysis.features.discourse.MainClause;
import org.textcoherence.analysis.features.discourse.MentionForm;
import org.textcoherence.analysis.features.discourse.Phrases;
import org.textcoherence.analysis.features.discourse.Speech;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.english.Opener;
import org.textcoherence.language.english.Pronoun;

/** All that the flow needs of a sentence, none of which depends on where it stands. */
final class SentenceProfile {
  static final int WORD_SLOTS = 512;
  private static final int OPENING_WORDS = 2;

  /**
   * A noun or a pronoun.
   *
   * @param key what other mentions of the same thing have too
   * @param detail how fully it is described
   */
  record Noun(int key, MentionForm form, Role role, int detail) {}

  final SentenceEmbedding embedding;
  final Opener opener;
  final Speech speech;
  final MainClause clause;
  final int length;
  final boolean introduces;
  final List<Noun> nouns = new ArrayList<>();

  /** The pronouns that it uses before anything that they could mean. */
  final Set<Pronoun> leaning = EnumSet.noneOf(Pronoun.class);

  final Set<Pronoun> used = EnumSet.noneOf(Pronoun.class);

  /** The pronouns that could mean one of its nouns. */
  final Set<Pronoun> offered = EnumSet.noneOf(Pronoun.class);

  /** The slots of its common words, and of its first ones. */
  final int[] commonWords;

  final int[] opening;
  final int[] wording;

  SentenceProfile(Analysis analysis, int index) {
    this(analysis, analysis.document().sentence(index), analysis.roles(index));
  }

  SentenceProfile(Analysis analysis, Sentence sentence, List<Role> roles) {
    embedding = SentenceEmbedding.of(analysis, sentence);
    opener = Opener.of(sentence);
    speech = Speech.of(sentence);
    Phrases phrases = new Phrases(sentence);
    clause = MainClause.of(sentence, phrases);
    length = sentence.size();
    introduces = length > 0 && sentence.token(length - 1).form().equals(":");
    wording = PositionModel.features(sentence);
    BitSet slots = new BitSet(WORD_SLOTS);
    int[] common = new int[length];
    int[] first = new int[OPENING_WORDS];
    int commons = 0;
    int firsts = 0;
    for (Token token : sentence.tokens()) {
      int slot = SentenceEmbedding.isCommon(token) ? slot(token) : -1;
      if (slot >= 0 && !slots.get(slot)) {
        slots.set(slot);
        common[commons++] = slot;
      }
      if (firsts < OPENING_WORDS && SentenceEmbedding.isWord(token)) {
        first[firsts++] = Math.max(0, slot);
      }
    }
    commonWords = Arrays.copyOf(common, commons);
    opening = Arrays.copyOf(first, firsts);

    for (int i = 0; i < length; i++) {
      Token token = sentence.token(i);
      Pronoun pronoun = Pronoun.of(token);
      if (pronoun != null) {
        if (used.add(pronoun) && !offered.contains(pronoun)) {
          leaning.add(pronoun);
        }
      } else if (token.partOfSpeech().isNoun()) {
        nouns.add(
            new Noun(
                SentenceEmbedding.stem(token),
                phrases.form(i),
                roles.get(i),
                phrases.modifiers(i)));
        offered.addAll(Pronoun.thatCouldMean(token));
      }
    }
  }

  private static int slot(Token token) {
    return HashedWeights.combine(0, token.lowerForm().hashCode()) & (WORD_SLOTS - 1);
  }
}
