package org.textcoherence.analysis.features.health;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.language.english.Pronoun;

/** Pronouns for which grammar rules out every word shortly before. */
final class DanglingPronouns implements HealthFeature {
  private static final int REACH = 3;

  /** "He" may go on meaning one person long after the name was given. */
  private static final int REACH_OF_PERSON = 40;

  private final List<PronounUses> uses;
  private final Set<Pronoun> ofContext = EnumSet.noneOf(Pronoun.class);

  DanglingPronouns(Analysis analysis) {
    uses = analysis.document().sentences().stream().map(PronounUses::of).toList();
    analysis
        .context()
        .sentences()
        .forEach(earlier -> ofContext.addAll(PronounUses.of(earlier).offered()));
  }

  @Override
  public void addTo(Evidence.Builder evidence, SentenceOrder steps) {
    Map<Pronoun, Integer> reachedUpTo = new EnumMap<>(Pronoun.class);
    ofContext.forEach(pronoun -> reachedUpTo.put(pronoun, REACH));
    RmsLoss losses = new RmsLoss();
    for (int step = 0; step < steps.size(); step++) {
      PronounUses own = uses.get(steps.sentence(step));
      int reach = step + REACH;
      if (steps.placement(step).startsAfresh()) {
        // "It" and "they" may mean what a heading names, or what code or a list shows.
        Stream.of(Pronoun.IT, Pronoun.THEY).forEach(each -> reachedUpTo.put(each, reach));
      }
      for (Map.Entry<Pronoun, Integer> use : own.needy().entrySet()) {
        Pronoun pronoun = use.getKey();
        if (step > reachedUpTo.getOrDefault(pronoun, -1)) {
          String complaint =
              "has nothing to refer to: "
                  + lack(pronoun)
                  + (step < REACH ? " before it" : " shortly before it");
          losses.add(
              Location.ofToken(steps.place(step), use.getValue()),
              1,
              Fault.of("dangling-pronoun", complaint).withSeverity(severity(pronoun, step)));
        }
      }
      for (Pronoun pronoun : own.offered()) {
        reachedUpTo.merge(
            pronoun, step + (own.lasting().contains(pronoun) ? REACH_OF_PERSON : REACH), Math::max);
      }
    }
    losses.addTo(evidence, "health:dangling", steps.size());
  }

  /** The more text came before, the likelier it holds something that we overlooked. */
  private static double severity(Pronoun pronoun, int step) {
    return (pronoun == Pronoun.HE || pronoun == Pronoun.SHE ? 2.0 : 1.0) / (REACH + step);
  }

  private static String lack(Pronoun pronoun) {
    return switch (pronoun) {
      case HE -> "no man is mentioned";
      case SHE -> "no woman is mentioned";
      case THEY -> "no group is mentioned";
      default -> "nothing is named";
    };
  }
}
