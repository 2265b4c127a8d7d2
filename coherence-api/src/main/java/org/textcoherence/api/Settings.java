package org.textcoherence.api;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Named settings of the stages, such as {@code max-length=3}. Values are text, so that a model file
 * or a command line can hold them. Each getter checks its value and throws a {@link
 * ConfigurationException} that says what is allowed.
 */
public final class Settings {
  private static final Settings NONE = new Settings(new TreeMap<>());

  private final SortedMap<String, String> values;

  private Settings(SortedMap<String, String> values) {
    this.values = Collections.unmodifiableSortedMap(values);
  }

  /** Returns no settings. */
  public static Settings none() {
    return NONE;
  }

  /** Returns the map's entries as settings. */
  public static Settings of(Map<String, String> values) {
    return new Settings(new TreeMap<>(Map.copyOf(values)));
  }

  /** Returns one setting, whose value is the object's {@code toString()}. */
  public static Settings of(String key, Object value) {
    return of(Map.of(key, value.toString()));
  }

  /** Returns these settings with one more, or one changed. */
  public Settings with(String key, Object value) {
    return with(of(key, value));
  }

  /** Returns these settings and the others, which win where both have a key. */
  public Settings with(Settings others) {
    SortedMap<String, String> merged = new TreeMap<>(values);
    merged.putAll(others.values);
    return new Settings(merged);
  }

  /** Returns the settings, sorted by key. */
  public SortedMap<String, String> asMap() {
    return values;
  }

  /** Returns a value as it was given. */
  public String text(String key) {
    String value = values.get(key);
    if (value == null) {
      throw new ConfigurationException(
          "There is no setting '" + key + "'; the settings are " + values.keySet());
    }
    return value;
  }

  /** Returns a whole number from {@code min} to {@code max}, both included. */
  public int integer(String key, int min, int max) {
    String allowed = "a whole number from " + min + " to " + max;
    try {
      int value = Integer.parseInt(text(key));
      if (value < min || value > max) {
        throw invalid(key, allowed);
      }
      return value;
    } catch (NumberFormatException e) {
      throw invalid(key, allowed);
    }
  }

  /** Returns a finite number above 0. */
  public double positiveNumber(String key) {
    try {
      double value = new BigDecimal(text(key)).doubleValue();
      if (value <= 0 || !Double.isFinite(value)) {
        throw invalid(key, "a number above 0");
      }
      return value;
    } catch (NumberFormatException e) {
      throw invalid(key, "a number above 0");
    }
  }

  /** Returns a value that is {@code true} or {@code false}. */
  public boolean flag(String key) {
    return choice(key, List.of("true", "false")).equals("true");
  }

  /** Returns a value that is one of the choices. */
  public String choice(String key, List<String> choices) {
    if (!choices.contains(text(key))) {
      throw invalid(key, "one of " + String.join(", ", choices));
    }
    return text(key);
  }

  private ConfigurationException invalid(String key, String allowed) {
    return new ConfigurationException(
        "The setting " + key + " is '" + text(key) + "'; it must be " + allowed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
