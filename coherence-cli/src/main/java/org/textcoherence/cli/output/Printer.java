package org.textcoherence.cli.output;

import java.io.IOException;

/**
 * Prints the results of a command in one format, as they come.
 *
 * @param <R> the result of one document
 */
@FunctionalInterface
public interface Printer<R> {
  /** Returns whether the format can spell control characters safely. If not, ids come without. */
  default boolean escapes() {
    return false;
  }

  /** Prints what comes before all results. */
  default void start() throws IOException {}

  /** Prints one document's result. */
  void print(String id, R result) throws IOException;

  /** Prints a failure in its document's place. It is also reported on standard error. */
  default void printFailure(String id, String error) throws IOException {}

  /** Prints what comes after all results. */
  default void finish() throws IOException {}
}
