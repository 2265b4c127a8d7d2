package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * Finds pronouns with nothing to refer to. A resolver misses links, and some ignore pronouns, so
 * its silence is not enough: grammar must rule out every word nearby too. Only for "he" and "she"
 * is a resolver believed when it starts a new entity, since it knows which nouns are people.
 */
final class DanglingPronouns {
  private static final int REACH = 3;

  /** "He" may go on meaning one person long after the name was given. */
  private static final int REACH_OF_PERSON = 40;

  private static final Set<String> IMPERSONAL_VERBS =
      Set.of(
          "rain snow seem appear happen take turn start begin get grow become come depend matter"
              .split(" "));

  private final Document document;
  private final List<Finding> findings = new ArrayList<>();

  /** For each pronoun that the resolver took up, whether it found an antecedent. */
  private final Map<Mention, Boolean> resolved = new HashMap<>();

  private final Map<Pronoun, Integer> lastUse = new EnumMap<>(Pronoun.class);
  private final Map<Pronoun, Integer> lastCandidate = new EnumMap<>(Pronoun.class);
  private boolean quoted;

  private DanglingPronouns(Analysis analysis) {
    this.document = analysis.document();
    analysis.entities().forEach(this::noteResolved);
  }

  static List<Finding> find(Analysis analysis) {
    if (!analysis.document().layers().containsAll(Set.of(Layer.TAGS, Layer.TREES))) {
      return List.of();
    }
    DanglingPronouns search = new DanglingPronouns(analysis);
    for (int index = 0; index < analysis.document().size(); index++) {
      search.read(index);
    }
    return search.findings;
  }

  private void noteResolved(Entity entity) {
    Mention first = entity.mentions().get(0);
    boolean namedThere =
        entity.mentions().stream()
            .takeWhile(mention -> mention.sentence() == first.sentence())
            .anyMatch(mention -> Pronoun.of(document.head(mention)) == null);
    for (Mention mention : entity.mentions()) {
      if (Pronoun.of(document.head(mention)) != null) {
        Mention head = Mention.of(mention.sentence(), mention.head());
        resolved.merge(head, namedThere || !mention.equals(first), Boolean::logicalOr);
      }
    }
  }

  private void read(int index) {
    Sentence sentence = document.sentence(index);
    quoted &= index > 0 && sentence.paragraph() == document.sentence(index - 1).paragraph();
    Set<Pronoun> examined = EnumSet.noneOf(Pronoun.class);
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      switch (token.form()) {
        case "“", "``" -> quoted = true;
        case "”", "''" -> quoted = false;
        case "\"" -> quoted = !quoted;
        default -> {}
      }
      Pronoun pronoun = Pronoun.of(token);
      // A speaker's pronouns refer to a conversation that the text need not show.
      if (pronoun != null && examined.add(pronoun) && !quoted && dangles(pronoun, index, i)) {
        findings.add(describe(pronoun, index, token));
      }
      if (pronoun != null) {
        lastUse.put(pronoun, index);
      }
      for (Pronoun each : Pronoun.values()) {
        if (each.couldMean(token)) {
          lastCandidate.put(each, index);
        }
      }
    }
  }

  private boolean dangles(Pronoun pronoun, int index, int at) {
    Sentence sentence = document.sentence(index);
    Boolean linked = resolved.get(Mention.of(index, at));
    if (Boolean.TRUE.equals(linked) || needsNoAntecedent(sentence, at)) {
      return false;
    }
    if (pronoun.isPerson() && isWithin(lastUse, pronoun, index, REACH_OF_PERSON)) {
      return false;
    }
    boolean believed = linked != null && pronoun.isPerson();
    if (!believed && isWithin(lastCandidate, pronoun, index, REACH)) {
      return false;
    }
    // "In her office, Jennifer Baum works": any but the main subject may be named in its sentence.
    return isMainSubject(sentence, at)
        || sentence.tokens().stream()
            .filter(token -> Pronoun.of(token) == null)
            .noneMatch(
                t -> believed ? t.partOfSpeech() == PartOfSpeech.PROPN : pronoun.couldMean(t));
  }

  /** "His or her" means anyone, and "it" means nothing in "It is late" or "It helps to ask". */
  private static boolean needsNoAntecedent(Sentence sentence, int at) {
    Token token = sentence.token(at);
    if (!token.lowerForm().equals("it")) {
      return isAlternative(sentence, at - 1) || isAlternative(sentence, at + 1);
    }
    if (!isMainSubject(sentence, at)) {
      return true;
    }
    Token verb = sentence.token(token.head());
    return verb.partOfSpeech() != PartOfSpeech.VERB
        || IMPERSONAL_VERBS.contains(verb.lowerLemma())
        || sentence.tokens().stream()
            .filter(other -> other.head() == token.head())
            .anyMatch(
                t -> t.hasRelation("ccomp") || t.hasRelation("xcomp") || t.hasRelation("csubj"));
  }

  private static boolean isAlternative(Sentence sentence, int at) {
    return at > 0
        && at + 1 < sentence.size()
        && Set.of("or", "/").contains(sentence.token(at).lowerForm())
        && Pronoun.of(sentence.token(at - 1)) != null
        && Pronoun.of(sentence.token(at + 1)) != null;
  }

  private static boolean isMainSubject(Sentence sentence, int at) {
    Token token = sentence.token(at);
    return token.hasRelation("nsubj")
        && token.head() != Token.ROOT
        && sentence.token(token.head()).head() == Token.ROOT;
  }

  private static boolean isWithin(
      Map<Pronoun, Integer> last, Pronoun pronoun, int index, int reach) {
    Integer seen = last.get(pronoun);
    return seen != null && index - seen <= reach;
  }

  private static Finding describe(Pronoun pronoun, int index, Token token) {
    String message =
        Wording.quote(token.form())
            + " in sentence "
            + (index + 1)
            + " has nothing to refer to: "
            + pronoun.lack
            + (index < REACH ? " before it." : " shortly before it.");
    return new Finding(Finding.Kind.DANGLING_PRONOUN, index, Span.of(token), message);
  }
}
