package org.textcoherence.score;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How well a text hangs together, higher for better, or the reason why that cannot be said. */
public final class Score {
  /** Puts the best first, and undefined scores last. */
  static final Comparator<Score> BEST_FIRST =
      Comparator.comparingDouble(score -> -score.value.orElse(Double.NEGATIVE_INFINITY));

  private final OptionalDouble value;
  private final OptionalDouble percentile;
  private final @Nullable String reason;
  private final int sentences;

  private Score(
      OptionalDouble value, OptionalDouble percentile, @Nullable String reason, int sentences) {
    this.value = value;
    this.percentile = percentile;
    this.reason = reason;
    this.sentences = sentences;
  }

  /** Returns a defined score. */
  public static Score of(double value, int sentences) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("A score must be finite, not " + value);
    }
    // Adding 0 turns -0 into 0, so that equal scores tie.
    return new Score(OptionalDouble.of(value + 0.0), OptionalDouble.empty(), null, sentences);
  }

  /** Returns an undefined score. */
  public static Score undefined(String reason, int sentences) {
    return new Score(
        OptionalDouble.empty(), OptionalDouble.empty(), requireNonNull(reason), sentences);
  }

  /** Returns this defined score with a percentile from 0 to 100. */
  public Score withPercentile(double place) {
    if (!isDefined() || !(place >= 0 && place <= 100)) {
      throw new IllegalArgumentException("The score " + this + " cannot be at percentile " + place);
    }
    return new Score(value, OptionalDouble.of(place), null, sentences);
  }

  /** Returns whether there is a {@link #value()}. */
  public boolean isDefined() {
    return value.isPresent();
  }

  /**
   * Returns the finite number. Compare it only with scores of the same model.
   *
   * @throws NoSuchElementException with the reason, if the score is undefined
   */
  public double value() {
    return value.orElseThrow(() -> new NoSuchElementException("The score is " + this));
  }

  /** Returns the number, unless the score is undefined. */
  public OptionalDouble asOptional() {
    return value;
  }

  /** Returns why the score is undefined, if it is. */
  public Optional<String> reason() {
    return Optional.ofNullable(reason);
  }

  /**
   * Returns the share, from 0 to 100, of the model's reference texts of similar length that score
   * lower. It is empty if the score is undefined or the model has no such texts.
   */
  public OptionalDouble percentile() {
    return percentile;
  }

  /** Returns the number of sentences that were read. */
  public int sentences() {
    return sentences;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score that
        && sentences == that.sentences
        && value.equals(that.value)
        && percentile.equals(that.percentile)
        && Objects.equals(reason, that.reason);
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, reason, sentences);
  }

  /** Returns, for example, {@code 0.4172 (percentile 63)} or {@code undefined: } and the reason. */
  @Override
  public String toString() {
    if (reason != null) {
      return "undefined: " + reason;
    }
    String number = String.format(Locale.ROOT, "%.4f", value.getAsDouble());
    return percentile.isPresent()
        ? number + " (percentile " + Math.round(percentile.getAsDouble()) + ")"
        : number;
  }
}
