package org.textcoherence.verdict;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whether a text is broken. Immutable. */
public final class Verdict {
  private final List<Problem> problems;
  private final List<String> skipped;

  private Verdict(List<Problem> problems, List<String> skipped) {
    this.problems = List.copyOf(problems);
    this.skipped = List.copyOf(skipped);
  }

  /** Returns a verdict, which passes if there is no problem. */
  public static Verdict of(List<Problem> problems, List<String> skipped) {
    return new Verdict(problems, skipped);
  }

  /** Returns whether no check found a problem. */
  public boolean passes() {
    return problems.isEmpty();
  }

  /** Returns the problems, at most one of each kind. */
  public List<Problem> problems() {
    return problems;
  }

  /**
   * Returns the kinds that could not be checked, because the model lacks their evidence or the text
   * is not English. Those that the caller switched off are not among them.
   */
  public List<String> skipped() {
    return skipped;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Verdict that
        && problems.equals(that.problems)
        && skipped.equals(that.skipped);
  }

  @Override
  public int hashCode() {
    return Objects.hash(problems, skipped);
  }

  /** Returns {@code passes} or {@code fails}, any skipped kinds, and a line for each problem. */
  @Override
  public String toString() {
    return (passes() ? "passes" : "fails")
        + (skipped.isEmpty() ? "" : " (skipped: " + String.join(", ", skipped) + ")")
        + problems.stream().map(problem -> "\n  " + problem).collect(joining());
  }
}
