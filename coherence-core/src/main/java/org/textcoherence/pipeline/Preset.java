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

  /** How much readers mind each kind of evidence. They are tuned on the development sets. */
  private static final String WEIGHTS =
      """
      flow:links=2.6,flow:lateness=1.6,flow:precedence=1.5,\
      focus:stray=-2.6,focus:shift=-5.2,focus:break=-20,focus:loose=-15.3,focus:remote=-29,\
      focus:dwelling=-8.9,focus:persons=-2.6,focus:off-subject=-70,focus:length=2.1,\
      health:stuffing=-26,health:garbling=-17,health:run-on=-13.5,health:repetition=-40,\
      health:monotony=-32,health:dangling=-0.9,health:cut-off=-6.5""";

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
              .features(List.of("flow", "focus", "health"))
              .ranker("anchored")
              .settings(Settings.of("anchored.weights", WEIGHTS))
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
