package org.textcoherence.svm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;

/**
 * Translates between named features and SVMlight's numbered ones. Names are numbered from 1 as they
 * are first seen, so vectors can be streamed. It is not thread-safe.
 */
public final class FeatureNumbering {
  private final List<String> names = new ArrayList<>();
  private final Map<String, String> numbers = new HashMap<>();

  private FeatureNumbering() {}

  /** Starts with no names. */
  public static FeatureNumbering empty() {
    return new FeatureNumbering();
  }

  /**
   * Continues from the {@link #names()} of an earlier numbering.
   *
   * @throws InvalidInputException if a name is repeated
   */
  public static FeatureNumbering of(List<String> names) {
    FeatureNumbering numbering = empty();
    for (String name : names) {
      if (numbering.numbers.containsKey(name)) {
        throw new InvalidInputException("The feature '" + name + "' is listed twice. List it once");
      }
      numbering.numberOf(name);
    }
    return numbering;
  }

  /** Returns the vector with a number for each name, and numbers the names that are new. */
  public FeatureVector number(FeatureVector named) {
    FeatureVector.Builder numbered = FeatureVector.builder();
    for (int i = 0; i < named.size(); i++) {
      numbered.add(numberOf(named.name(i)), named.value(i));
    }
    return numbered.build();
  }

  /**
   * Returns the vector, such as an imported model's weights, with a name for each number.
   *
   * @throws InvalidInputException if a number has no name
   */
  public FeatureVector name(FeatureVector numbered) {
    FeatureVector.Builder named = FeatureVector.builder();
    for (int i = 0; i < numbered.size(); i++) {
      int index = SvmLightLine.index(numbered.name(i));
      if (index < 1 || index > names.size()) {
        throw new InvalidInputException(
            "The feature '"
                + numbered.name(i)
                + "' is not among the "
                + names.size()
                + " that have names. Use the numbering with which the data was written");
      }
      named.add(names.get(index - 1), numbered.value(i));
    }
    return named.build();
  }

  /** Returns the names so far. The first has the number 1. */
  public List<String> names() {
    return List.copyOf(names);
  }

  private String numberOf(String name) {
    return numbers.computeIfAbsent(
        name,
        unseen -> {
          names.add(unseen);
          return Integer.toString(names.size());
        });
  }
}
