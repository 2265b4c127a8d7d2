package org.textcoherence.svm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;

/**
 * Reads and writes SVMlight's data files, and imports its linear models.
 *
 * <p>A feature's name here is its index: {@code "1"}, {@code "2"} and so on. A {@link
 * FeatureNumbering} translates other names. A malformed file raises an {@link
 * InvalidInputException} that names the file, the line and the cause.
 */
public final class SvmLight {
  private static final int MAX_PAIRS = 10_000_000;

  private SvmLight() {}

  /** Reads a data file. */
  public static List<Row> readData(Path file) throws IOException {
    try (Reader in = open(file)) {
      CommentedLines lines = new CommentedLines(in, file.toString());
      List<Row> rows = new ArrayList<>();
      while (lines.advanceToContent()) {
        rows.add(SvmLightLine.parse(lines));
      }
      return List.copyOf(rows);
    }
  }

  /** Writes one line for each row. SVMlight wants their queries in rising order. */
  public static void writeData(Iterable<Row> rows, Appendable out) throws IOException {
    for (Row row : rows) {
      out.append(row.toString()).append('\n');
    }
  }

  /** Imports a linear model without a threshold, such as {@code svm_learn -z p} writes. */
  public static LinearModel readModel(Path file) throws IOException {
    try (Reader in = open(file)) {
      return SvmLightModel.read(new CommentedLines(in, file.toString()));
    }
  }

  /**
   * Pairs each two rows that have one query and different targets. The higher target is better.
   *
   * @throws InvalidInputException if that makes over ten million pairs
   */
  public static List<Preference> preferences(List<Row> rows) {
    Map<Long, List<Row>> queries = new LinkedHashMap<>();
    rows.forEach(row -> queries.computeIfAbsent(row.query, unused -> new ArrayList<>()).add(row));
    List<Preference> pairs = new ArrayList<>();
    for (List<Row> query : queries.values()) {
      query.sort(Comparator.comparingDouble(Row::target).reversed());
      int firstWorse = 0;
      for (Row better : query) {
        while (firstWorse < query.size() && query.get(firstWorse).target >= better.target) {
          firstWorse++;
        }
        for (Row worse : query.subList(firstWorse, query.size())) {
          pairs.add(Preference.of(better.features, worse.features));
        }
        if (pairs.size() > MAX_PAIRS) {
          throw new InvalidInputException(
              "The rows make over " + MAX_PAIRS + " pairs. Give each group of rows its own qid");
        }
      }
    }
    return List.copyOf(pairs);
  }

  /** Returns the C that SVMlight would choose for the pairs, as {@code svm.c=auto} does. */
  public static double defaultCost(List<Preference> pairs) {
    return new Differences(pairs, false, Emphasis.NONE).defaultCost();
  }

  private static Reader open(Path file) throws IOException {
    return new InputStreamReader(Files.newInputStream(file), UTF_8);
  }

  /**
   * One line of a data file.
   *
   * @param target higher for the better rows of a query
   * @param query the {@code qid}, or 0 if the line has none
   * @param features named by their indices
   * @param comment the text after {@code #}, or "". Line breaks become spaces.
   */
  public record Row(double target, long query, FeatureVector features, String comment) {
    /** Refuses a target that is not finite, a negative query, and a name that is no index. */
    public Row {
      if (!Double.isFinite(target) || query < 0) {
        throw new IllegalArgumentException(
            "A row needs a finite target and a query from 0, not " + target + " and " + query);
      }
      for (int i = 0; i < features.size(); i++) {
        if (SvmLightLine.index(features.name(i)) < 1) {
          throw new IllegalArgumentException(
              "The feature '" + features.name(i) + "' is no index. Use a FeatureNumbering");
        }
      }
      comment = comment.replaceAll("\\R", " ").strip();
    }

    /** Returns a row. */
    public static Row of(double target, long query, FeatureVector features, String comment) {
      return new Row(target, query, features, comment);
    }

    /** Returns the row as it stands in a file, without the line break. */
    @Override
    public String toString() {
      return SvmLightLine.format(this);
    }
  }
}
