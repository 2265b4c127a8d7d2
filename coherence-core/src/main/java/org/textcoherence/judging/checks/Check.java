package org.textcoherence.judging.checks;

import java.util.Optional;
import org.textcoherence.verdict.Problem;

/** Looks for one kind of problem, in linear time. */
interface Check {
  String kind();

  /** Returns whether the text, and the model's evidence on it, are fit for this check. */
  default boolean canRead(CheckedText text) {
    return true;
  }

  Optional<Problem> find(CheckedText text);
}
