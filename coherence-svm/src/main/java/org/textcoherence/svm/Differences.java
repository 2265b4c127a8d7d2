package org.textcoherence.svm;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Problem;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;

/** The matrix that liblinear learns from: for each pair, the better vector less the worse. */
final class Differences {
  /** A feature is scaled as if it differed in this further share of the pairs. */
  private static final double DAMPING = 0.1;

  /** Values this close, relative to their size, differ only by the order of a sum. */
  private static final double ROUNDING = 1e-12;

  /** Values within these bounds can be squared and summed safely. */
  private static final double LARGEST = 1e100;

  private static final double SMALLEST = 1e-100;
  private static final double NO_BIAS = -1;

  private final List<Column> columns;
  private final Feature[][] rows;
  private final int pairs;

  Differences(List<Preference> pairs, boolean scaled, Emphasis emphasis) {
    this.pairs = pairs.size();
    Map<String, Column> byName = new HashMap<>();
    Queue<Row> pending = new ArrayDeque<>();
    for (Preference pair : pairs) {
      PassCounter.checkInterruption();
      Row row = subtract(pair, byName);
      if (row.values.length > 0) {
        pending.add(row);
      }
    }
    if (pending.isEmpty()) {
      throw new InvalidInputException(
          pairs.isEmpty()
              ? "There is no pair to train on. Give at least one better and one worse text"
              : "There is nothing to learn: the two texts of every pair have the same features."
                  + " Give longer texts or choose other features");
    }
    // Vectors are sorted by name, so numbering by name gives the rising indices liblinear wants.
    columns = byName.values().stream().sorted(Comparator.comparing(column -> column.name)).toList();
    int index = 0;
    for (Column column : columns) {
      column.index = ++index;
      column.unit =
          (scaled ? column.dampedRootMeanSquare(pairs.size()) : 1) / emphasis.on(column.name);
    }
    rows = new Feature[pending.size()][];
    Arrays.setAll(rows, unused -> pending.remove().toNodes());
  }

  private static Row subtract(Preference pair, Map<String, Column> byName) {
    FeatureVector better = pair.better();
    FeatureVector worse = pair.worse();
    Column[] columns = new Column[better.size() + worse.size()];
    double[] values = new double[columns.length];
    int count = 0;
    int b = 0;
    int w = 0;
    while (b < better.size() || w < worse.size()) {
      int order =
          b == better.size() ? 1 : w == worse.size() ? -1 : better.name(b).compareTo(worse.name(w));
      String name = order <= 0 ? better.name(b) : worse.name(w);
      double minuend = order <= 0 ? better.value(b++) : 0;
      double difference = minuend - (order >= 0 ? worse.value(w++) : 0);
      // Scaling would blow rounding noise up into a feature.
      if (Math.abs(difference) > Math.max(SMALLEST, ROUNDING * Math.abs(minuend))) {
        columns[count] = byName.computeIfAbsent(name, Column::new);
        columns[count].observe(difference);
        values[count++] = difference;
      }
    }
    return new Row(Arrays.copyOf(columns, count), Arrays.copyOf(values, count));
  }

  // Without a bias, one class is enough: a mirrored row would add the same loss again.
  Problem problem() {
    Problem problem = new Problem();
    problem.x = rows;
    problem.l = rows.length;
    problem.n = columns.size();
    problem.y = new double[rows.length];
    Arrays.fill(problem.y, 1);
    problem.bias = NO_BIAS;
    return problem;
  }

  /** Returns SVMlight's default C: one over the square of the rows' mean length. */
  double defaultCost() {
    double lengths = 0;
    for (Feature[] row : rows) {
      double squares = 0;
      for (Feature node : row) {
        squares += node.getValue() * node.getValue();
      }
      lengths += Math.sqrt(squares);
    }
    double mean = lengths / pairs;
    return 1 / (mean * mean);
  }

  /** Names the weights of the columns, and makes them fit features that are not scaled. */
  FeatureVector inOriginalUnits(double[] weights) {
    FeatureVector.Builder named = FeatureVector.builder();
    for (Column column : columns) {
      named.add(column.name, weights[column.index - 1] / column.unit);
    }
    return named.build();
  }

  /** A row whose columns are not yet numbered or scaled. */
  @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
  private record Row(Column[] columns, double[] values) {

    Feature[] toNodes() {
      Feature[] nodes = new Feature[values.length];
      Arrays.setAll(nodes, i -> columns[i].node(values[i]));
      return nodes;
    }
  }

  private static final class Column {
    final String name;
    int index;
    double unit;
    private int count;
    private double squares;
    private @Nullable Feature lastNode;

    Column(String name) {
      this.name = name;
    }

    void observe(double difference) {
      if (Math.abs(difference) > LARGEST) {
        throw new InvalidInputException(
            "The feature '" + name + "' differs by " + difference + " in a pair. Scale it down");
      }
      count++;
      squares += difference * difference;
    }

    double dampedRootMeanSquare(int pairs) {
      double share = ((double) count / pairs + DAMPING) / (1 + DAMPING);
      return Math.sqrt(squares / count * share);
    }

    // Pairs of one document often repeat a value, and a shared node costs 4 bytes in place of 28.
    Feature node(double difference) {
      double value = difference / unit;
      if (lastNode == null || lastNode.getValue() != value) {
        lastNode = new FeatureNode(index, value);
      }
      return lastNode;
    }
  }
}
