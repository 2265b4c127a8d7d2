package org.textcoherence.explain.html;

import com.google.common.base.Ascii;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.EntityNames;

/**
 * The entities that a reader would call one, which are those that some noun names. The most
 * frequent get a colour, and no colour stands for two.
 */
final class ShownEntities {
  /** The style sheet defines {@code e0} to {@code e9}. */
  private static final int COLOURS = 10;

  private static final int MAX_NAME_LENGTH = 40;

  private final List<Column> columns;
  private final Map<Integer, String> names = new LinkedHashMap<>();
  private final List<Integer> byFrequency;
  private final List<Integer> coloured;

  ShownEntities(Analysis analysis) {
    this.columns = analysis.grid().columns();
    for (int i = 0; i < columns.size(); i++) {
      int entity = i;
      findName(analysis, entity).ifPresent(name -> names.put(entity, name));
    }
    this.byFrequency =
        names.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                    entity -> -analysis.grid().columns().get(entity).frequency()))
            .toList();
    this.coloured = byFrequency.stream().limit(COLOURS).filter(this::recurs).toList();
  }

  static String shortened(String name) {
    return Ascii.truncate(name, MAX_NAME_LENGTH, "\u2026");
  }

  /** Returns their indices in the grid, the most frequent first. */
  List<Integer> byFrequency() {
    return byFrequency;
  }

  boolean recurs(int entity) {
    return columns.get(entity).frequency() > 1;
  }

  String nameOf(int entity) {
    return shortened(names.getOrDefault(entity, ""));
  }

  /** Returns the entity's CSS class, or "" if it has no colour. */
  String colourOf(int entity) {
    int colour = coloured.indexOf(entity);
    return colour < 0 ? "" : "e" + colour;
  }

  /** A bare grid has only the names that its maker gave. */
  private static Optional<String> findName(Analysis analysis, int entity) {
    String label = analysis.grid().columns().get(entity).name();
    if (analysis.entities().isEmpty()) {
      return Optional.of(label);
    }
    return analysis.entities().get(entity).mentions().stream()
        .map(analysis.document()::head)
        .filter(head -> head.partOfSpeech().isNoun())
        .map(Token::form)
        .filter(EntityNames::isName)
        .findFirst()
        .map(
            noun ->
                Ascii.equalsIgnoreCase(label, noun) || EntityNames.isName(label) ? label : noun);
  }
}
