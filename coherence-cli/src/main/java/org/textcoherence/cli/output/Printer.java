package org.textcoherence.cli.output;

import java.io.IOException;
import java.util.function.UnaryOperator;

/**
 * Prints the results of a command in one format, as they come.
 *
 * @param <R> the result of one document
 */
@FunctionalInterface
public interface Printer<R> {
  /** Returns a table under a header, in which a failure has a row too. */
  static <R> Printer<R> table(
      Console console, String header, Printer<R> rows, UnaryOperator<String> failedRow) {
    return new Printer<>() {
      @Override
      public void start() throws IOException {
        console.printLine("%s", header);
      }

      @Override
      public void print(String id, R result) throws IOException {
        rows.print(id, result);
      }

      @Override
      public void printFailure(String id, String error) throws IOException {
        console.printLine("%s", failedRow.apply(id));
      }
    };
  }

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
