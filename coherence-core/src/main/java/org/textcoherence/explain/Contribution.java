package org.textcoherence.explain;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one feature adds to a score, or takes from it. */
public final class Contribution {
  private final String feature;
  private final double value;

  Contribution(String feature, double value) {
    this.feature = feature;
    this.value = value;
  }

  /** Returns the feature's full name, which starts with its family. */
  public String feature() {
    return feature;
  }

  /** Returns the id of the feature's extractor: the name up to its first colon, or all of it. */
  public String family() {
    int colon = feature.indexOf(':');
    return colon < 0 ? feature : feature.substring(0, colon);
  }

  /** Returns the amount, in the score's units. It is negative if it lowers the score. */
  public double value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Contribution that
        && feature.equals(that.feature)
        && Double.compare(value, that.value) == 0;
  }

  @Override
  public int hashCode() {
    return feature.hashCode() * 31 + Double.hashCode(value);
  }

  /** Returns the signed amount and the name. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.4f %s", value, feature);
  }
}
