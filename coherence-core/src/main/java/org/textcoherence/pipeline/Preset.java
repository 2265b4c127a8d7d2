package org.textcoherence.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.textcoherence.api.ConfigurationException;

/** A recommended choice of stages and settings to train with. */
public enum Preset {
  /** Barzilay and Lapata's grid: roles, salience, and transitions of length 2 and 3. */
  PAPER,
  /** Their baseline: the mean LSA cosine of adjacent sentences. */
  LSA,
  /** The grid, and features that transfer between genres. */
  DISCOURSE,
  /** {@link #DISCOURSE}, and lexical features that learn one genre. */
  DOMAIN;

  /**
   * Returns the preset with an id, such as {@code paper}.
   *
   * @throws ConfigurationException if there is none
   */
  public static Preset named(String id) {
    return Arrays.stream(values())
        .filter(preset -> preset.toString().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new ConfigurationException(
                    "There is no preset '" + id + "'. Choose one of " + List.of(values())));
  }

  /** Returns the stages and settings. */
  public Recipe recipe() {
    Recipe.Builder recipe = Recipe.builder();
    return switch (this) {
      case PAPER -> recipe.build();
      case LSA -> recipe.features(List.of("lsa")).build();
      case DISCOURSE, DOMAIN -> recipe.features(List.of("grid", "graph")).build();
    };
  }

  /** Returns the id: the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
