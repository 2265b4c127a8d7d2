package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;

/** A model's choices, from which follow the contexts in which it is not needed. */
final class ShortcutExamples {
  /** A context counts as having had so many more exceptions, which keeps rare ones out. */
  private static final double UNSEEN_EXCEPTIONS = 0.3;

  private final Map<Integer, Context> contexts = new HashMap<>();

  void add(Features described, int choice) {
    for (int f = 0; f < described.size(); f++) {
      contexts.computeIfAbsent(described.get(f), Context::new).add(choice);
    }
  }

  /** Keeps the contexts with at most this share of exceptions. The commoner one gets a slot. */
  Shortcuts train(double exceptions) {
    List<Context> sure = new ArrayList<>(contexts.values());
    sure.removeIf(each -> each.all - each.most + UNSEEN_EXCEPTIONS > exceptions * each.all);
    sure.sort(Comparator.<Context>comparingInt(each -> each.all).thenComparing(each -> each.hash));
    int[] table = new int[Shortcuts.SLOTS];
    sure.forEach(each -> table[Shortcuts.slot(each.hash)] = Shortcuts.entry(each.hash, each.usual));
    return new Shortcuts(table);
  }

  private static final class Context {
    final int hash;
    final Map<Integer, Integer> counts = new HashMap<>(2);
    int all;
    int most;
    int usual;

    Context(int hash) {
      this.hash = hash;
    }

    void add(int choice) {
      all++;
      int count = counts.merge(choice, 1, Integer::sum);
      if (count > most) {
        most = count;
        usual = choice;
      }
    }
  }
}
