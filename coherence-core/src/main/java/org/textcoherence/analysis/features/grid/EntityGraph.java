package org.textcoherence.analysis.features.grid;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Role;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.support.storage.BinaryWriter;

/** The mean out-degree in each projection of the entity graph. */
final class EntityGraph extends BareGridExtractor {
  static final ImmutableList<String> PROJECTIONS =
      ImmutableList.of("unweighted", "weighted", "syntactic");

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
    EntityGrid grid = analysis.grid();
    // Whole numbers add up alike in any order of the columns.
    long[][] links = countLinks(grid);
    FeatureVector.Builder features = FeatureVector.builder();
    for (int p = 0; p < PROJECTIONS.size() && grid.sentenceCount() > 0; p++) {
      if (projection.equals("all") || projection.equals(PROJECTIONS.get(p))) {
        double degree = 0;
        for (int distance = 1; distance <= window; distance++) {
          degree += links[p][distance] / (byDistance ? distance : 1.0);
        }
        features.add("graph:" + PROJECTIONS.get(p), degree / grid.sentenceCount());
      }
    }
    return features.build();
  }

  /** Returns the weight of all links, by projection and distance. */
  private long[][] countLinks(EntityGrid grid) {
    long[][] links = new long[PROJECTIONS.size()][window + 1];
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
        links[0][distance] += lastSource[distance] == row ? 0 : 1;
        lastSource[distance] = row;
        links[1][distance]++;
        links[2][distance] += weight(column.nthRole(cell.nth())) * weight(column.nthRole(later));
      }
    }
    return links;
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
