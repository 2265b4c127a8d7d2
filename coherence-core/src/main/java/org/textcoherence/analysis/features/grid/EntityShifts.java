package org.textcoherence.analysis.features.grid;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Role;
import org.textcoherence.support.Excerpts;

/**
 * The subjects and objects that a text drops or brings in where two sentences share no entity: a
 * rough shift, in the terms of centering theory (Grosz, Joshi and Weinstein 1995).
 */
final class EntityShifts {
  private static final int MOST_NAMES = 3;

  private final BitSet continued = new BitSet();
  private final ListMultimap<Integer, String> dropped = ArrayListMultimap.create();
  private final ListMultimap<Integer, String> arriving = ArrayListMultimap.create();

  EntityShifts(EntityGrid grid) {
    for (Column column : grid.columns()) {
      for (int n = 0; n < column.frequency(); n++) {
        int row = column.nthSentence(n);
        if (n > 0 && column.nthSentence(n - 1) == row - 1) {
          continued.set(row);
        }
        if (column.nthRole(n) == Role.SUBJECT) {
          dropped.put(row + 1, column.name());
        }
        if (n == 0 && column.nthRole(n) != Role.OTHER) {
          arriving.put(row, column.name());
        }
      }
    }
  }

  /** Returns what is wrong with a transition of length two, such as {@code S-}, into a row. */
  Optional<Fault> fault(String cells, int into) {
    if (continued.get(into)) {
      return Optional.empty();
    }
    String arrivals = names(arriving.get(into));
    boolean drops = dropped.containsKey(into);
    if (drops && (cells.equals("S-") || cells.equals("P-"))) {
      String more = arrivals.isEmpty() ? "" : ", and abruptly introduces " + arrivals;
      return Optional.of(
          Fault.of("entity-shift", "the text drops " + names(dropped.get(into)) + more));
    }
    return drops || arrivals.isEmpty() || cells.charAt(0) != '-' || cells.charAt(1) == '-'
        ? Optional.empty()
        : Optional.of(Fault.of("entity-shift", "the text abruptly introduces " + arrivals));
  }

  private static String names(List<String> entities) {
    return entities.stream().limit(MOST_NAMES).map(Excerpts::quote).collect(joining(" and "));
  }
}
