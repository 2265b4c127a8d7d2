package org.textcoherence.analysis.features.grid;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;

/** Counts a grid's transitions, in time that follows its mentions and not its area. */
final class TransitionCounts {
  /** Receives each transition that occurs, and the number of all in its length and class. */
  interface Sink {
    void accept(String name, long count, long total);
  }

  private interface Visitor {
    void visit(int firstRow, int code);
  }

  /** A transition is a number whose digits are its cells. An absent cell is 0. */
  private final String digits;

  private final int maxLength;
  private final int salience;

  /** The names by class, length and transition. */
  private final String[][][] names;

  TransitionCounts(int maxLength, boolean syntax, int salience) {
    this.digits = syntax ? "-SOX" : "-P";
    this.maxLength = maxLength;
    this.salience = salience;
    List<String> classes =
        salience == 0 ? List.of("") : List.of(salience + "+:", "<" + salience + ":");
    names = new String[classes.size()][maxLength + 1][];
    for (int group = 0; group < names.length; group++) {
      String[] shorter = {"grid:" + classes.get(group)};
      for (int length = 1; length <= maxLength; length++) {
        String[] longer = new String[shorter.length * digits.length()];
        for (int code = 0; code < longer.length; code++) {
          longer[code] = shorter[code / digits.length()] + digits.charAt(code % digits.length());
        }
        names[group][length] = longer;
        shorter = longer;
      }
    }
  }

  void count(EntityGrid grid, Sink sink) {
    for (int group = 0; group < names.length; group++) {
      for (int length = 2; length <= Math.min(maxLength, grid.sentenceCount()); length++) {
        int windows = grid.sentenceCount() - length + 1;
        long[] counts = new long[names[group][length].length];
        long total = 0;
        for (Column column : grid.columns()) {
          if (group == (column.frequency() >= salience ? 0 : 1)) {
            counts[0] +=
                windows - visitTouched(column, length, windows, (start, code) -> counts[code]++);
            total += windows;
          }
        }
        for (int code = 0; code < counts.length; code++) {
          if (counts[code] > 0) {
            sink.accept(names[group][length][code], counts[code], total);
          }
        }
      }
    }
  }

  /** As {@link #count}, for the transitions that end in each row. */
  void countByRow(EntityGrid grid, IntFunction<Sink> sinks) {
    for (int group = 0; group < names.length; group++) {
      boolean salient = group == 0;
      List<Column> columns =
          grid.columns().stream()
              .filter(each -> (each.frequency() >= salience) == salient)
              .toList();
      for (int length = 2; length <= Math.min(maxLength, grid.sentenceCount()); length++) {
        int windows = grid.sentenceCount() - length + 1;
        List<Multiset<Integer>> codes =
            Stream.<Multiset<Integer>>generate(TreeMultiset::create).limit(windows).toList();
        for (Column column : columns) {
          visitTouched(column, length, windows, (start, code) -> codes.get(start).add(code));
        }
        for (int start = 0; start < windows; start++) {
          codes.get(start).add(0, columns.size() - codes.get(start).size());
          Sink sink = sinks.apply(start + length - 1);
          for (int code : codes.get(start).elementSet()) {
            sink.accept(
                names[group][length][code],
                codes.get(start).count(code),
                (long) windows * columns.size());
          }
        }
      }
    }
  }

  /** Visits the windows that hold a mention, and returns how many there are. */
  private int visitTouched(Column column, int length, int windows, Visitor visitor) {
    int touched = 0;
    int start = 0;
    for (int first = 0; first < column.frequency(); first++) {
      int row = column.nthSentence(first);
      for (start = Math.max(start, row - length + 1); start <= row && start < windows; start++) {
        visitor.visit(start, code(column, first, start, length));
        touched++;
      }
    }
    return touched;
  }

  private int code(Column column, int firstMention, int start, int length) {
    int code = 0;
    int next = firstMention;
    for (int row = start; row < start + length; row++) {
      code *= digits.length();
      if (next < column.frequency() && column.nthSentence(next) == row) {
        code += Math.max(1, digits.indexOf(column.nthRole(next++).symbol()));
      }
    }
    return code;
  }

  /** Returns the settings that decide the features' names. */
  String settings() {
    return "max-length=" + maxLength + " syntax=" + (digits.length() > 2) + " salience=" + salience;
  }
}
