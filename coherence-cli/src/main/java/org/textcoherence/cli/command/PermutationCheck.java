package org.textcoherence.cli.command;

import java.util.List;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;

/** Checks a record's permutations against the sentences that the parser found in its text. */
final class PermutationCheck {
  private PermutationCheck() {}

  static void check(Example example, int sentences) {
    for (List<Integer> order : example.permutations()) {
      if (order.size() != sentences) {
        throw new InvalidInputException(
            "a permutation has "
                + order.size()
                + " indices, but must hold each index below "
                + sentences
                + " once; give \"sentences\" to fix how the text is split");
      }
    }
  }
}
