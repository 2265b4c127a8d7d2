package org.textcoherence.cli.output;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Named values in order. A value is null, a string, a number, fields, or a list of these. */
public final class Fields {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /** Starts with one field. */
  public static Fields of(String name, @Nullable Object value) {
    return new Fields().with(name, value);
  }

  /** Adds a field. */
  public Fields with(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }

  /** Adds a field that is null if there is no number. */
  public Fields with(String name, OptionalDouble value) {
    return with(name, value.isPresent() ? (Object) value.getAsDouble() : null);
  }

  /** Adds all the fields of another. */
  public Fields with(Fields more) {
    values.putAll(more.values);
    return this;
  }

  /** Returns the fields by name. */
  public Map<String, @Nullable Object> asMap() {
    return values;
  }
}
