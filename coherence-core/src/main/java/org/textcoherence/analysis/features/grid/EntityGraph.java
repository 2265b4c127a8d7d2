package org.textcoherence.analysis.features.grid;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.Deviations;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Role;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.support.storage.BinaryWriter;

/** The mean out-degree in each projection of the entity graph. */
final class EntityGraph extends BareGridExtractor {
  static final ImmutableList<String> PROJECTIONS =
      ImmutableList.of("unweighted", "weighted", "syntactic");

  private static final Fault UNLINKED =
      Fault.of("weak-transition", "no earlier entity is mentioned again");

  private interface Links {
    void add(int projection, int from, int distance, long weight);
  }

  private record Cell(Column column, int nth) {}

  private final String projection;
  private final boolean byDistance;
  private final int window;

  EntityGraph(String projection, boolean byDistance, int window) {
    this.projection = projection;
    this.byDistance = byDistance;
    this.window = window;
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    // Whole numbers add up alike in any order of the columns.
    long[][] links = new long[PROJECTIONS.size()][window + 1];
    visitLinks(
        analysis.grid(),
        (projection, from, distance, weight) -> links[projection][distance] += weight);
    FeatureVector.Builder features = FeatureVector.builder();
    for (int p : chosen(analysis)) {
      double degree = 0;
      for (int distance = 1; distance <= window; distance++) {
        degree += links[p][distance] / (byDistance ? distance : 1.0);
      }
      features.add("graph:" + PROJECTIONS.get(p), degree / analysis.size());
    }
    return features.build();
  }

  /** A link lies at the step into the sentence that it leads to. */
  @Override
  public Evidence locate(Analysis analysis) {
    int size = analysis.size();
    double[][] links = new double[PROJECTIONS.size()][size];
    visitLinks(
        analysis.grid(),
        (projection, from, distance, weight) ->
            links[projection][from + distance] += weight / (byDistance ? distance : 1.0));
    Evidence.Builder evidence = Evidence.builder();
    for (int p : chosen(analysis)) {
      SortedMap<Integer, Double> steps = new TreeMap<>();
      for (int into = 1; into < size; into++) {
        steps.put(into, links[p][into] * (size - 1) / size);
      }
      Deviations.add(evidence, "graph:" + PROJECTIONS.get(p), steps, 0, UNLINKED);
    }
    return evidence.build();
  }

  private int[] chosen(Analysis analysis) {
    return IntStream.range(0, analysis.size() == 0 ? 0 : PROJECTIONS.size())
        .filter(p -> projection.equals("all") || projection.equals(PROJECTIONS.get(p)))
        .toArray();
  }

  private void visitLinks(EntityGrid grid, Links links) {
    int[] lastSource = new int[window + 1];
    Arrays.fill(lastSource, -1);
    for (Cell cell : cellsWithLinks(grid)) {
      Column column = cell.column();
      int row = column.nthSentence(cell.nth());
      for (int later = cell.nth() + 1; later < column.frequency(); later++) {
        int distance = column.nthSentence(later) - row;
        if (distance > window) {
          break;
        }
        links.add(0, row, distance, lastSource[distance] == row ? 0 : 1);
        lastSource[distance] = row;
        links.add(1, row, distance, 1);
        links.add(
            2, row, distance, weight(column.nthRole(cell.nth())) * weight(column.nthRole(later)));
      }
    }
  }

  private static List<Cell> cellsWithLinks(EntityGrid grid) {
    List<Cell> cells = new ArrayList<>();
    for (Column column : grid.columns()) {
      for (int nth = 0; nth < column.frequency() - 1; nth++) {
        cells.add(new Cell(column, nth));
      }
    }
    cells.sort(Comparator.comparingInt(cell -> cell.column().nthSentence(cell.nth())));
    return cells;
  }

  private static long weight(Role role) {
    return role == Role.SUBJECT ? 3 : role == Role.OBJECT ? 2 : 1;
  }

  @Override
  public byte[] payload() {
    return new BinaryWriter().writeString(settings()).toByteArray();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    readSettings(payload, settings()).expectEnd();
    return this;
  }

  private String settings() {
    return "graph.projection="
        + projection
        + " graph.distance="
        + byDistance
        + " graph.window="
        + window;
  }
}
