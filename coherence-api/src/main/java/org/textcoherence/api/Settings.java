package org.textcoherence.api;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Named settings of the stages, such as {@code max-length=3}. Values are text, so that a model file
 * or a command line can hold them. Each getter checks its value and throws a {@link
 * ConfigurationException} that says what is allowed.
 *
 * @param asMap the values, sorted by key
 */
public record Settings(SortedMap<String, String> asMap) {
  /** Copies the values. */
  public Settings {
    asMap = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(asMap)));
  }

  /** Returns no settings. */
  public static Settings none() {
    return of(Map.of());
  }

  /** Returns the map's entries as settings. */
  public static Settings of(Map<String, String> values) {
    return new Settings(new TreeMap<>(values));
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
    SortedMap<String, String> merged = new TreeMap<>(asMap);
    merged.putAll(others.asMap);
    return new Settings(merged);
  }

  /** Returns a value as it was given. */
  public String text(String key) {
    String value = asMap.get(key);
    if (value == null) {
      throw new ConfigurationException(
          "There is no setting '" + key + "'; the settings are " + asMap.keySet());
    }
    return value;
  }

  /** Returns a whole number from {@code min} to {@code max}, both included. */
  public int integer(String key, int min, int max) {
    return parse(
        key,
        Integer::valueOf,
        value -> value >= min && value <= max,
        "a whole number from " + min + " to " + max);
  }

  /** Returns a finite number above 0. */
  public double positiveNumber(String key) {
    return parse(
        key,
        text -> new BigDecimal(text).doubleValue(),
        value -> value > 0 && Double.isFinite(value),
        "a number above 0");
  }

  /** Returns a value that is {@code true} or {@code false}. */
  public boolean flag(String key) {
    return choice(key, List.of("true", "false")).equals("true");
  }

  /** Returns a value that is one of the choices. */
  public String choice(String key, List<String> choices) {
    return parse(key, text -> text, choices::contains, "one of " + String.join(", ", choices));
  }

  private <T> T parse(String key, Function<String, T> parser, Predicate<T> valid, String allowed) {
    try {
      T value = parser.apply(text(key));
      if (valid.test(value)) {
        return value;
      }
    } catch (NumberFormatException expected) {
      // It gets the same message as a number out of range.
    }
    throw new ConfigurationException(
        "The setting " + key + " is '" + text(key) + "'; it must be " + allowed);
  }

  @Override
  public String toString() {
    return asMap.toString();
  }
}
