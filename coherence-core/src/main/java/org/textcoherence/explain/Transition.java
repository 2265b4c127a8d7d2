package org.textcoherence.explain;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.textcoherence.support.Excerpts;

/** The step from one sentence to the next. Blank sentences are stepped over. */
public final class Transition {
  private final int from;
  private final int to;
  private final Span span;
  private final double strength;
  private final List<String> sharedEntities;

  Transition(int from, int to, Span span, double strength, List<String> sharedEntities) {
    this.from = from;
    this.to = to;
    this.span = span;
    this.strength = strength;
    this.sharedEntities = List.copyOf(sharedEntities);
  }

  /** Returns the index, from 0, of the earlier sentence. */
  public int from() {
    return from;
  }

  /** Returns the index, from 0, of the later sentence. */
  public int to() {
    return to;
  }

  /** Returns the offset at which the two sentences start in the caller's text; of a grid, 0. */
  public int start() {
    return span.start();
  }

  /** Returns the offset at which the two sentences end in the caller's text; of a grid, 0. */
  public int end() {
    return span.end();
  }

  /**
   * Returns how well the later sentence follows on, from 0 for a break to 1 for a strong link. At
   * 0.5 the evidence is even. It comes from the evidence of the model in use or, if that gives
   * none, of {@code general}.
   */
  public double strength() {
    return strength;
  }

  /** Returns the names of the entities that both sentences mention, in the grid's order. */
  public List<String> sharedEntities() {
    return sharedEntities;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transition that
        && from == that.from
        && to == that.to
        && span.equals(that.span)
        && Double.compare(strength, that.strength) == 0
        && sharedEntities.equals(that.sharedEntities);
  }

  @Override
  public int hashCode() {
    return Objects.hash(from, span, strength);
  }

  /** Returns, for example, {@code 1 -> 2: 0.93, shares storm}, counting sentences from 1. */
  @Override
  public String toString() {
    String shared = sharedEntities.isEmpty() ? "no entity" : Excerpts.some(sharedEntities);
    return String.format(
        Locale.ROOT, "%d -> %d: %.2f, shares %s", from + 1, to + 1, strength, shared);
  }
}
