package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.judging.Judgement;
import org.textcoherence.score.Score;

/** A score, what it is made of, and where the text's flow breaks. Immutable. */
public final class Explanation {
  private static final int LINES_PER_SECTION = 10;

  private final Analysis analysis;
  private final Score score;
  private final List<Contribution> contributions;
  private final List<Transition> transitions;
  private final List<Finding> findings;

  private final boolean located;

  private Explanation(Judgement judgement, Set<String> ignored) {
    analysis = judgement.analysis();
    score = judgement.score();
    contributions = largestFirst(judgement.contributions());
    transitions = Transitions.of(analysis, judgement.strengths());
    findings = new MendSearch(judgement).mended(Findings.of(judgement, ignored));
    located = transitions.isEmpty() || judgement.evidence().isLocated();
  }

  /**
   * Explains a judgement by the evidence that made its score, without some kinds of finding. Most
   * callers want {@code Coherence.explain}.
   */
  public static Explanation of(Judgement judgement, Set<String> ignored) {
    return new Explanation(judgement, ignored);
  }

  /** Returns the score, which may be undefined. */
  public Score score() {
    return score;
  }

  /**
   * Returns the parts that add up to the score, the largest in magnitude first. An undefined score
   * has none.
   */
  public List<Contribution> contributions() {
    return contributions;
  }

  /** Returns the contributions summed by family, the largest in magnitude first. */
  public Map<String, Double> contributionsByFamily() {
    FeatureVector.Builder sums = FeatureVector.builder();
    contributions.forEach(part -> sums.add(part.family(), part.value()));
    Map<String, Double> byFamily = new LinkedHashMap<>();
    largestFirst(sums.build()).forEach(sum -> byFamily.put(sum.feature(), sum.value()));
    return Collections.unmodifiableMap(byFamily);
  }

  /** Returns every transition, in reading order. A text that is not English has none. */
  public List<Transition> transitions() {
    return transitions;
  }

  /** Returns up to that many transitions, the weakest first, whether or not they are faults. */
  public List<Transition> weakestTransitions(int count) {
    return transitions.stream()
        .sorted(Comparator.comparingDouble(Transition::strength))
        .limit(count)
        .toList();
  }

  /**
   * Returns what a writer should look at, by kind. Weak transitions come first, the weakest at the
   * top; each other kind is in reading order. Sound prose often has none, and a bare grid never.
   */
  public List<Finding> findings() {
    return findings;
  }

  /**
   * Returns whether the model can say where its evidence lies. If not, there are no findings, and
   * the strengths go by shared entities alone.
   */
  public boolean isLocated() {
    return located;
  }

  /** Returns the sentences, entities and grid that were explained. */
  public Analysis analysis() {
    return analysis;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Explanation that
        && score.equals(that.score)
        && contributions.equals(that.contributions)
        && transitions.equals(that.transitions)
        && findings.equals(that.findings)
        && analysis.document().equals(that.analysis.document())
        && analysis.grid().equals(that.analysis.grid());
  }

  @Override
  public int hashCode() {
    return Objects.hash(score, contributions, transitions);
  }

  /** Returns a report of several lines, whose length does not grow with the text. */
  @Override
  public String toString() {
    StringBuilder report = new StringBuilder("Score: " + score);
    if (!located) {
      report.append("\nNo findings: this model cannot point to places in a text");
    } else if (findings.isEmpty() && !transitions.isEmpty() && analysis.document().size() > 0) {
      report.append("\nNo findings");
    }
    addSection(report, "Findings", findings);
    if (transitions.size() <= LINES_PER_SECTION) {
      addSection(report, "Transitions", transitions);
    } else {
      addSection(report, "Transitions, the weakest first", weakestTransitions(transitions.size()));
    }
    List<Contribution> families = new ArrayList<>();
    contributionsByFamily().forEach((family, sum) -> families.add(new Contribution(family, sum)));
    addSection(report, "Contributions by family", families);
    addSection(report, "Largest contributions", contributions);
    return report.toString();
  }

  private static void addSection(StringBuilder report, String title, List<?> lines) {
    if (!lines.isEmpty()) {
      report.append('\n').append(title).append(':');
    }
    lines.stream().limit(LINES_PER_SECTION).forEach(line -> report.append("\n  ").append(line));
    if (lines.size() > LINES_PER_SECTION) {
      report.append(
          String.format(Locale.ROOT, "\n  and %d more", lines.size() - LINES_PER_SECTION));
    }
  }

  private static List<Contribution> largestFirst(FeatureVector parts) {
    return IntStream.range(0, parts.size())
        .mapToObj(i -> new Contribution(parts.name(i), parts.value(i)))
        .sorted(Comparator.comparingDouble(part -> -Math.abs(part.value())))
        .toList();
  }
}
