package org.textcoherence.api;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What may be wrong at a {@link Location}, in plain words. */
public final class Fault {
  private static final Pattern KIND = Pattern.compile("[a-z][a-z0-9-]{0,39}");

  private final String kind;
  private final String complaint;

  private final double severity;

  private Fault(String kind, String complaint, double severity) {
    this.severity = severity;
    this.kind = kind;
    this.complaint = complaint;
  }

  /**
   * Returns a fault.
   *
   * @param kind one of the library's, such as {@code repetition}, or a new one in lower-case
   *     letters, digits and hyphens
   * @param complaint what is said of the sentence or token, such as {@code "is too long"}, or of a
   *     transition a whole clause, such as {@code "the tense changes"}. Count sentences from 1
   */
  public static Fault of(String kind, String complaint) {
    if (!KIND.matcher(kind).matches() || complaint.isBlank()) {
      throw new IllegalArgumentException(
          "The fault '"
              + kind
              + "' needs a short lower-case kind, such as long-sentence, and a complaint");
    }
    return new Fault(kind, complaint, Double.POSITIVE_INFINITY);
  }

  /**
   * Returns this fault as a matter of degree. A model may hold a threshold on the severity, under
   * which it reports no finding.
   */
  public Fault withSeverity(double degree) {
    return new Fault(kind, complaint, degree);
  }

  /** Returns how severe it is, which is infinite unless that was given. */
  public double severity() {
    return severity;
  }

  /** Returns the kind's id. */
  public String kind() {
    return kind;
  }

  /** Returns what is said of the place. */
  public String complaint() {
    return complaint;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fault that
        && kind.equals(that.kind)
        && complaint.equals(that.complaint)
        && Double.compare(severity, that.severity) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, complaint);
  }

  @Override
  public String toString() {
    return kind + ": " + complaint;
  }
}
