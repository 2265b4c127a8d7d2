package org.textcoherence.analysis.features.health;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.textcoherence.analysis.features.Particulars;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.english.WordList;

/** What a sentence says, as far as another could say it again. */
final class Statement {
  /** Short sentences, such as "He nodded.", recur in sound prose. */
  private static final int FEWEST_WORDS_NEXT_DOOR = 2;

  private static final int FEWEST_WORDS_NEAR = 3;
  private static final int FEWEST_WORDS_FAR = 5;
  private static final int NEAR = 3;

  /** The least share of the earlier sentence's words that a repetition says again. */
  private static final double LEAST_SHARE = 0.7;

  final int[] words;
  final int[] pairs;
  final int fingerprint;
  private final int[] substance;
  private final int[] subjects;
  final Sentence sentence;

  Statement(Sentence sentence, List<Role> roles) {
    int[] inOrder = WordHashes.words(sentence);
    fingerprint = Arrays.hashCode(inOrder);
    words = WordHashes.sortedSet(inOrder);
    pairs = WordHashes.sortedSet(WordHashes.pairs(inOrder));
    substance =
        lemmas(
            sentence,
            at ->
                SentenceEmbedding.isWord(sentence.token(at))
                    && !WordList.FILLERS.contains(sentence.token(at).lowerForm()));
    subjects = lemmas(sentence, at -> roles.get(at) == Role.SUBJECT);
    this.sentence = sentence;
  }

  /** Returns whether this adds no word of substance to one that stands so many sentences before. */
  boolean repeats(Statement earlier, int distance) {
    int needed =
        distance == 1
            ? FEWEST_WORDS_NEXT_DOOR
            : distance <= NEAR ? FEWEST_WORDS_NEAR : FEWEST_WORDS_FAR;
    return substance.length >= needed
        && substance.length >= LEAST_SHARE * earlier.substance.length
        && substance.length <= earlier.substance.length
        && WordHashes.shared(substance, earlier.substance) == substance.length
        && !swapsRoles(earlier)
        && Particulars.addNothing(Particulars.of(sentence), Particulars.of(earlier.sentence));
  }

  /** Returns whether this differs from an earlier sentence only by a number that is 1 higher. */
  boolean countsOnFrom(Statement earlier) {
    int higher = 0;
    for (int i = 0; sentence.size() == earlier.sentence.size() && i < sentence.size(); i++) {
      if (!sentence.token(i).form().equals(earlier.sentence.token(i).form())) {
        Integer own = Ints.tryParse(sentence.token(i).form());
        if (own == null
            || !Objects.equals(own - 1, Ints.tryParse(earlier.sentence.token(i).form()))) {
          return false;
        }
        higher++;
      }
    }
    return higher > 0 && substance.length > FEWEST_WORDS_NEXT_DOOR;
  }

  int wordsOfSubstance() {
    return substance.length;
  }

  /** "The dog chased the cat" does not repeat "The cat chased the dog". */
  private boolean swapsRoles(Statement other) {
    return subjects.length > 0
        && other.subjects.length > 0
        && WordHashes.shared(subjects, other.subjects) == 0;
  }

  private static int[] lemmas(Sentence sentence, IntPredicate wanted) {
    int[] lemmas = new int[sentence.size()];
    int count = 0;
    for (int at = 0; at < lemmas.length; at++) {
      if (wanted.test(at)) {
        lemmas[count++] = sentence.token(at).lowerLemma().hashCode();
      }
    }
    return WordHashes.sortedSet(Arrays.copyOf(lemmas, count));
  }
}
