package org.textcoherence.analysis.features.health;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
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
  final int fingerprint;
  private final List<Role> roles;

  // Few sentences are near enough to another for these to be needed.
  private final Supplier<int[]> pairs = Suppliers.memoize(this::findPairs);
  private final Supplier<int[]> substance = Suppliers.memoize(this::findSubstance);

  final Sentence sentence;

  Statement(Sentence sentence, List<Role> roles) {
    int[] inOrder = WordHashes.words(sentence);
    fingerprint = Arrays.hashCode(inOrder);
    words = WordHashes.sortedSet(inOrder);
    this.roles = roles;
    this.sentence = sentence;
  }

  int[] pairs() {
    return pairs.get();
  }

  private int[] findPairs() {
    return WordHashes.sortedSet(WordHashes.pairs(WordHashes.words(sentence)));
  }

  /** Returns whether this adds no word of substance to one that stands so many sentences before. */
  boolean repeats(Statement earlier, int distance) {
    int needed =
        distance == 1
            ? FEWEST_WORDS_NEXT_DOOR
            : distance <= NEAR ? FEWEST_WORDS_NEAR : FEWEST_WORDS_FAR;
    int[] own = substance.get();
    int[] other = earlier.substance.get();
    return own.length >= needed
        && own.length >= LEAST_SHARE * other.length
        && own.length <= other.length
        && WordHashes.shared(own, other) == own.length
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
    return higher > 0 && wordsOfSubstance() > FEWEST_WORDS_NEXT_DOOR;
  }

  int wordsOfSubstance() {
    return substance.get().length;
  }

  /** "The dog chased the cat" does not repeat "The cat chased the dog". */
  private boolean swapsRoles(Statement other) {
    int[] own = subjects();
    int[] others = other.subjects();
    return own.length > 0 && others.length > 0 && WordHashes.shared(own, others) == 0;
  }

  private int[] subjects() {
    return lemmas(sentence, at -> roles.get(at) == Role.SUBJECT);
  }

  private int[] findSubstance() {
    return lemmas(
        sentence,
        at ->
            SentenceEmbedding.isWord(sentence.token(at))
                && !WordList.FILLERS.contains(sentence.token(at).lowerForm()));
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
