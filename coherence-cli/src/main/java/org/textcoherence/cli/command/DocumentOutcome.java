package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.io.Entry;

/**
 * What became of one document: a result, or else an error.
 *
 * @param <R> the type of result
 */
record DocumentOutcome<R>(String id, @Nullable R result, String error) {
  /** Does the work, and keeps a failure that is the document's own. */
  static <R> DocumentOutcome<R> of(Entry entry, Function<Entry, R> work) {
    try {
      return new DocumentOutcome<>(entry.id(), work.apply(entry), "");
    } catch (CoherenceException e) {
      return new DocumentOutcome<>(entry.id(), null, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return new DocumentOutcome<>(entry.id(), null, Commands.OUT_OF_MEMORY);
    }
  }

  <S> DocumentOutcome<S> map(Function<R, S> change) {
    return new DocumentOutcome<>(id, result == null ? null : change.apply(result), error);
  }

  void printTo(Printer<R> printer) throws IOException {
    String shown = printer.escapes() ? id : Printable.oneLine(id);
    if (result == null) {
      printer.printFailure(shown, printer.escapes() ? error : Printable.oneLine(error));
    } else {
      printer.print(shown, result);
    }
  }
}
