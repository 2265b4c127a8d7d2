package org.textcoherence.cli.command;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Settings;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;
import org.textcoherence.svm.FeatureNumbering;

/** The numbers that features have in SVMlight's files. */
final class FeatureNames {
  private static final String GRID = "grid";

  private static final Splitter LINES =
      Splitter.on(CharMatcher.anyOf("\r\n"))
          .trimResults(CharMatcher.whitespace().or(CharMatcher.is('\uFEFF')))
          .omitEmptyStrings();

  private FeatureNames() {}

  /**
   * Numbers every transition that the recipe's grid can have, so that two runs with the same
   * settings agree whatever their input. Other features cannot be known beforehand.
   */
  static FeatureNumbering ofTransitions(Recipe recipe) {
    FeatureNumbering numbering = FeatureNumbering.empty();
    if (recipe.features().contains(GRID)) {
      Settings settings = recipe.settings();
      try (FeatureExtractor extractor =
          Providers.discover()
              .find(StageKind.FEATURES, GRID)
              .provider()
              .create(settings.with("top", 0))) {
        int length = settings.integer("max-length", 1, Integer.MAX_VALUE);
        int salience = settings.integer("salience", 0, Integer.MAX_VALUE);
        numbering.number(
            extractor.extract(Analysis.of(everyTransition(length, Math.min(salience, 100)))));
      }
    }
    return numbering;
  }

  /**
   * Throws if a weight's feature is not one of the recipe's, since it would silently count as 0.
   */
  static void checkKnown(FeatureVector weights, Recipe recipe) {
    Set<String> transitions = Set.copyOf(ofTransitions(recipe).names());
    for (String name : weights.asMap().keySet()) {
      String family = family(name);
      if (family.equals(GRID) ? !transitions.contains(name) : !recipe.features().contains(family)) {
        throw new ConfigurationException(
            "These stages have no feature '" + name + "'; repeat the flags that 'features' had");
      }
    }
  }

  /** Returns whether a name is of the recipe. Any file of "key:value" lines looks like a list. */
  static boolean anyOf(Recipe recipe, FeatureNumbering numbering) {
    return numbering.names().stream()
        .map(FeatureNames::family)
        .anyMatch(recipe.features()::contains);
  }

  private static String family(String name) {
    return name.substring(0, Math.max(name.indexOf(':'), 0));
  }

  /** Reads a file with one name on each line. */
  static FeatureNumbering read(Path file) {
    try {
      return FeatureNumbering.of(LINES.splitToList(Files.readString(file)));
    } catch (IOException e) {
      throw new InvalidInputException(
          file + ": cannot read it; name the file that 'features --names' wrote", e);
    }
  }

  /** Writes the names after those that the file has. They stay, so that old data stays valid. */
  static void write(FeatureNumbering numbering, Path file, int known) throws IOException {
    String added =
        numbering.names().stream().skip(known).map(name -> name + "\n").collect(joining());
    if (known == 0) {
      Files.writeString(file, added);
    } else {
      String gap = Files.readString(file).endsWith("\n") ? "" : "\n";
      Files.writeString(file, gap + added, StandardOpenOption.APPEND);
    }
  }

  /** Each run of roles starts two columns: one as rare as it can be, and one that is salient. */
  private static EntityGrid everyTransition(int length, int salience) {
    List<Column> columns = new ArrayList<>();
    for (List<Character> roles :
        Lists.cartesianProduct(Collections.nCopies(length, Lists.charactersOf("SOX-")))) {
      String run = roles.stream().map(String::valueOf).collect(joining());
      columns.add(Column.of(run, run + "X".repeat(salience + 1)));
      if (!run.equals("-".repeat(length))) {
        columns.add(Column.of(run, run));
      }
    }
    return EntityGrid.of(2 * length + salience + 1, columns);
  }
}
