package org.textcoherence.explain;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * Finds sentences that add no word of substance to an earlier one. Each is compared with a bounded
 * number of others: those just before it, and the last ones to use each of its rarest words.
 */
final class Repetitions {
  private static final int NEAR = 3;
  private static final int MAX_FAR_CANDIDATES = 8;

  /** Short sentences, such as "He nodded.", recur in sound prose. */
  private static final int MIN_WORDS_NEXT_DOOR = 2;

  private static final int MIN_WORDS_NEAR = 3;
  private static final int MIN_WORDS_FAR = 5;

  /** The least share of the earlier sentence's words that a repetition says again. */
  private static final double MIN_SHARE = 0.7;

  /** Words that a restatement adds or drops freely. A negation or a number is not among them. */
  private static final Set<String> FILLERS =
      Set.of(
          """
          a an the this that these those be is are was were been 's ’s have has had do does did of
          by to in on at for with as and also again indeed so thus really very just which who"""
              .split("\\s+"));

  private static final List<String> NEGATIONS = List.of("not", "n't", "no", "never");

  private final Analysis analysis;
  private final Document document;
  private final List<Set<String>> subjects = new ArrayList<>();
  private final List<Set<String>> words = new ArrayList<>();
  private final Map<String, Use> uses = new HashMap<>();
  private final Map<Set<String>, Integer> latestWithWords = new HashMap<>();

  private Repetitions(Analysis analysis) {
    this.analysis = analysis;
    this.document = analysis.document();
  }

  static List<Finding> find(Analysis analysis) {
    Repetitions seen = new Repetitions(analysis);
    List<Finding> findings = new ArrayList<>();
    for (int index = 0; index < analysis.document().size(); index++) {
      seen.read(index).ifPresent(findings::add);
    }
    return findings;
  }

  private Optional<Finding> read(int index) {
    Set<String> own = wordsOf(document.sentence(index));
    words.add(own);
    subjects.add(subjectsOf(index));
    Optional<Finding> finding =
        candidates(index).stream()
            .filter(earlier -> repeats(index, earlier))
            .findFirst()
            .map(earlier -> describe(index, earlier));
    latestWithWords.put(own, index);
    for (String word : own) {
      uses.merge(word, new Use(1, index), (old, use) -> new Use(old.count() + 1, index));
    }
    return finding;
  }

  private Set<Integer> candidates(int index) {
    Set<Integer> candidates = new LinkedHashSet<>();
    Optional.ofNullable(latestWithWords.get(words.get(index))).ifPresent(candidates::add);
    for (int earlier = index - 1; earlier >= Math.max(0, index - NEAR); earlier--) {
      candidates.add(earlier);
    }
    words.get(index).stream()
        .map(uses::get)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparingInt(Use::count))
        .limit(MAX_FAR_CANDIDATES)
        .forEachOrdered(use -> candidates.add(use.latest()));
    return candidates;
  }

  private boolean repeats(int index, int earlier) {
    Set<String> own = words.get(index);
    Set<String> other = words.get(earlier);
    int distance = index - earlier;
    int needed =
        distance == 1 ? MIN_WORDS_NEXT_DOOR : distance <= NEAR ? MIN_WORDS_NEAR : MIN_WORDS_FAR;
    return own.size() >= needed
        && own.size() >= MIN_SHARE * other.size()
        && other.containsAll(own)
        && isNegated(own) == isNegated(other)
        && !swapsRoles(index, earlier);
  }

  /** "The dog chased the cat" does not repeat "The cat chased the dog". */
  private boolean swapsRoles(int index, int earlier) {
    Set<String> own = subjects.get(index);
    Set<String> other = subjects.get(earlier);
    return !own.isEmpty() && !other.isEmpty() && own.stream().noneMatch(other::contains);
  }

  private Set<String> subjectsOf(int index) {
    List<Role> roles = analysis.roles(index);
    return IntStream.range(0, roles.size())
        .filter(at -> roles.get(at) == Role.SUBJECT)
        .mapToObj(at -> document.sentence(index).token(at).lowerLemma())
        .collect(ImmutableSet.toImmutableSet());
  }

  private static boolean isNegated(Set<String> words) {
    return !Collections.disjoint(words, NEGATIONS);
  }

  private Finding describe(int index, int earlier) {
    Sentence sentence = document.sentence(index);
    boolean exact = sentence.text().equals(document.sentence(earlier).text());
    String message =
        "Sentence "
            + (index + 1)
            + ", "
            + Wording.quote(sentence.text())
            + (exact ? ", repeats sentence " : ", has no word of substance beyond sentence ")
            + (earlier + 1)
            + (exact ? " word for word." : ".");
    return new Finding(Finding.Kind.REPETITION, index, Span.of(sentence), message);
  }

  private static Set<String> wordsOf(Sentence sentence) {
    return sentence.tokens().stream()
        .filter(token -> !FILLERS.contains(token.lowerForm()))
        .map(Token::lowerLemma)
        .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
        .collect(ImmutableSet.toImmutableSet());
  }

  private record Use(int count, int latest) {}
}
