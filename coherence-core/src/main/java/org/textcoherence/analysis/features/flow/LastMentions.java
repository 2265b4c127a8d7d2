package org.textcoherence.analysis.features.flow;

import org.textcoherence.api.Role;

/** Where a reader last met each word. Forgetting costs only as much as was read. */
final class LastMentions {
  /** Each word's last step plus 1. */
  private final int[] steps;

  private final Role[] roles;
  private final int[] met;
  private int count;

  LastMentions(int words) {
    steps = new int[words];
    roles = new Role[words];
    met = new int[words];
  }

  /** Returns the last step that had the word, or -1. */
  int step(int word) {
    return steps[word] - 1;
  }

  Role role(int word) {
    return roles[word];
  }

  void meet(int word, int step, Role role) {
    if (steps[word] == 0) {
      met[count++] = word;
    }
    steps[word] = step + 1;
    roles[word] = role;
  }

  void forget() {
    while (count > 0) {
      steps[met[--count]] = 0;
    }
  }
}
