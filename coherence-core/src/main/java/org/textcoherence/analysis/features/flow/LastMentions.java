package org.textcoherence.analysis.features.flow;

import org.textcoherence.api.Role;

/** Where a reader last met each word. Its size follows the sentences read, not the whole text. */
final class LastMentions {
  /** An open-addressed table of each word's index plus 1. */
  private final int[] words;

  private final int[] steps;
  private final Role[] roles;

  LastMentions(int most) {
    words = new int[4 * Integer.highestOneBit(most + 1)];
    steps = new int[words.length];
    roles = new Role[words.length];
  }

  /** Returns the place of a word in the other methods. */
  int slot(int word) {
    int slot = word & (words.length - 1);
    while (words[slot] != 0 && words[slot] != word + 1) {
      slot = (slot + 1) & (words.length - 1);
    }
    words[slot] = word + 1;
    return slot;
  }

  /** Returns the last step that had the word, or -1. */
  int step(int slot) {
    return steps[slot] - 1;
  }

  Role role(int slot) {
    return roles[slot];
  }

  void meet(int slot, int step, Role role) {
    steps[slot] = step + 1;
    roles[slot] = role;
  }
}
