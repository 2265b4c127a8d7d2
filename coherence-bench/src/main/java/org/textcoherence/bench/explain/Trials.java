package org.textcoherence.bench.explain;

import com.google.common.math.StatsAccumulator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Transition;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Score;

/** Plants faults at seeded places in each passage, ends included. All shares are percentages. */
record Trials(SoundPassages passages, Pipeline pipeline) {
  private static final int DRAWS_PER_TEXT = 20;
  private static final int EASY_DRAWS_PER_TEXT = 5;
  private static final int JUMBLE_LENGTH = 5;
  private static final Set<Finding.Kind> BREAKS =
      Set.of(
          Finding.Kind.WEAK_TRANSITION,
          Finding.Kind.UNRELATED_SENTENCE,
          Finding.Kind.SUBJECT_CHANGE);
  private static final long SEED = 1;
  private static final Set<String> PRONOUNS = Set.of("He", "She", "They");

  /**
   * What became of a sentence from another document of the collection.
   *
   * @param located how often a transition beside it is weaker than all others
   * @param margin half the 95% interval of that, with texts as the units
   * @param chance how often a transition drawn at random is beside it
   * @param reported how often a finding points at it, or at a transition beside it
   */
  record Foreign(double located, double margin, double chance, double reported) {}

  Foreign withForeignSentence() {
    Random random = new Random(SEED);
    StatsAccumulator located = new StatsAccumulator();
    StatsAccumulator chance = new StatsAccumulator();
    StatsAccumulator reported = new StatsAccumulator();
    for (int index = 0; index < passages.documents().size(); index++) {
      Document document = passages.documents().get(index);
      int hits = 0;
      for (int draw = 0; draw < DRAWS_PER_TEXT; draw++) {
        int at = random.nextInt(document.size() + 1);
        Explanation explanation =
            explain(SoundPassages.insert(document, at, passages.foreignTo(index, 1, random)));
        hits += weakest(explanation, at, true) < weakest(explanation, at, false) ? 1 : 0;
        chance.add((at == 0 || at == document.size() ? 100.0 : 200.0) / document.size());
        boolean found =
            has(explanation, Finding.Kind.UNRELATED_SENTENCE, at)
                || has(explanation, Finding.Kind.WEAK_TRANSITION, at)
                || has(explanation, Finding.Kind.WEAK_TRANSITION, at + 1);
        reported.add(found ? 100 : 0);
      }
      located.add(100.0 * hits / DRAWS_PER_TEXT);
    }
    double margin = 1.96 * located.sampleStandardDeviation() / Math.sqrt((double) located.count());
    return new Foreign(located.mean(), margin, chance.mean(), reported.mean());
  }

  /** Makes texts in which no sentence has to do with another. */
  double jumblesReported() {
    Random random = new Random(SEED);
    StatsAccumulator reported = new StatsAccumulator();
    for (int index = 0; index < passages.documents().size(); index++) {
      for (int draw = 0; draw < EASY_DRAWS_PER_TEXT; draw++) {
        List<Finding> findings = explain(passages.jumble(index, JUMBLE_LENGTH, random)).findings();
        reported.add(findings.stream().anyMatch(f -> BREAKS.contains(f.kind())) ? 100 : 0);
      }
    }
    return reported.mean();
  }

  /** Copies a sentence to any later place. */
  double doubledSentencesReported() {
    Random random = new Random(SEED);
    StatsAccumulator reported = new StatsAccumulator();
    for (Document document : passages.documents()) {
      for (int draw = 0; draw < EASY_DRAWS_PER_TEXT; draw++) {
        int original = random.nextInt(document.size());
        int at = original + 1 + random.nextInt(document.size() - original);
        Document doubled = SoundPassages.insert(document, at, List.of(document.sentence(original)));
        reported.add(has(explain(doubled), Finding.Kind.REPETITION, at) ? 100 : 0);
      }
    }
    return reported.mean();
  }

  /** Inserts another document's sentence that opens with "He", "She" or "They". */
  double strayPronounsReported() {
    Random random = new Random(SEED);
    StatsAccumulator reported = new StatsAccumulator();
    for (Document document : passages.documents()) {
      List<Sentence> strays =
          passages.documents().stream()
              .filter(other -> !other.equals(document))
              .flatMap(other -> other.sentences().stream())
              .filter(sentence -> PRONOUNS.contains(sentence.token(0).form()))
              .toList();
      for (int draw = 0; draw < EASY_DRAWS_PER_TEXT && !strays.isEmpty(); draw++) {
        int at = random.nextInt(document.size() + 1);
        Sentence stray = strays.get(random.nextInt(strays.size()));
        Explanation explanation = explain(SoundPassages.insert(document, at, List.of(stray)));
        reported.add(has(explanation, Finding.Kind.DANGLING_PRONOUN, at) ? 100 : 0);
      }
    }
    return reported.mean();
  }

  List<Finding> findingsInSoundProse() {
    return passages.documents().stream()
        .flatMap(each -> explain(each).findings().stream())
        .toList();
  }

  /** With no model of its own, an explanation has the findings of the default. */
  private Explanation explain(Document document) {
    Score none = Score.undefined("it was not computed", document.size());
    return Explanation.of(pipeline.analyze(document), none, FeatureVector.empty());
  }

  private static double weakest(Explanation explanation, int sentence, boolean beside) {
    return explanation.transitions().stream()
        .filter(step -> (step.from() == sentence || step.to() == sentence) == beside)
        .mapToDouble(Transition::strength)
        .min()
        .orElseThrow();
  }

  private static boolean has(Explanation explanation, Finding.Kind kind, int sentence) {
    return explanation.findings().stream()
        .anyMatch(finding -> finding.kind() == kind && finding.sentence() == sentence);
  }
}
