package org.textcoherence.pipeline;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;

/** A recommended choice of stages and settings to train with. */
public enum Preset {
  /** Barzilay and Lapata's grid: roles, salience, and transitions of length 2 and 3. */
  PAPER,
  /** Their baseline: the mean LSA cosine of adjacent sentences. */
  LSA,
  /** The grid, and features that transfer between genres. */
  DISCOURSE,
  /** {@link #DISCOURSE}, and lexical features that learn one genre. */
  DOMAIN,
  /** The default model's recipe, which learns flow, focus and health from any unlabelled prose. */
  GENERAL;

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
      case GENERAL ->
          recipe
              .coreference("rules")
              .features(List.of("flow", "focus", "health", "centering"))
              .ranker("anchored")
              .build();
      case LSA -> recipe.features(List.of("lsa")).build();
      case DISCOURSE -> discourse(List.of(), Settings.of("svm.c-factor", 0.15));
      // Without emphasis, a few strong features drown among hundreds of weak ones.
      case DOMAIN ->
          discourse(
              List.of("position", "pairs"),
              Settings.of("svm.c-factor", 0.05).with("svm.emphasis", "position:20,pairs:8"));
    };
  }

  private static Recipe discourse(List<String> more, Settings ranking) {
    List<String> features =
        Lists.newArrayList(
            "grid",
            "graph",
            "mentions",
            "subjects",
            "pronouns",
            "connectives",
            "tense",
            "overlap",
            "topic",
            "wording",
            "redundancy");
    features.addAll(more);
    return Recipe.builder()
        .coreference("rules")
        .features(features)
        .settings(ranking.with("svm.scale", true))
        .build();
  }

  /** Returns the id: the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
