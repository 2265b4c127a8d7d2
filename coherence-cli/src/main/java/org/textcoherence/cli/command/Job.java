package org.textcoherence.cli.command;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.batch.Batch;
import org.textcoherence.cli.input.Entries;
import org.textcoherence.cli.input.Entry;
import org.textcoherence.cli.input.InputOptions;
import org.textcoherence.cli.input.Sources;
import org.textcoherence.cli.output.Cells;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.cli.output.ProgressLine;

/** A command's work on its documents: on all threads, in input order, going on after a failure. */
final class Job {
  private final Console console;
  private final InputOptions options;
  private final Batch batch;
  private final BitSet failed = new BitSet();
  private Sources sources;
  private Consumer<Entry> inspector = entry -> {};
  private long documents;

  /** Checks the flags, so that a wrong one fails before any model is loaded. */
  Job(Console console, InputFlags input) {
    if (input.arguments.isEmpty() && console.isTerminal(Console.Channel.IN)) {
      throw new ConfigurationException(
          "Name a file or folder, pipe in a text, or give '-' to type one");
    }
    this.console = console;
    this.options = input.options();
    this.batch = Batch.onThreads(input.threads());
    this.sources = Sources.of(input.names(), console.in(), console::say);
  }

  /** Lets the input be read several times. A failure is still reported only once. */
  void allowRereading() throws IOException {
    sources = sources.rereadable();
  }

  /** Watches for slips in the names of groups, which costs memory for each group. */
  void useGroups() {
    inspector = new GroupNames(console);
  }

  /** Prints each document's result as soon as it is known, and returns the exit status. */
  <R> int print(String task, Function<Entry, R> work, Printer<R> printer) throws IOException {
    printer.start();
    // On a terminal the results themselves show the progress.
    boolean showProgress = !console.isTerminal(Console.Channel.OUT);
    try (Stream<Outcome<R>> outcomes = outcomes(showProgress ? task : null, work)) {
      for (Iterator<Outcome<R>> each = outcomes.iterator(); each.hasNext(); ) {
        each.next().printTo(printer);
        console.out().flush();
      }
    }
    printer.finish();
    return status();
  }

  /** Streams the results of the documents that do not fail. */
  <R> Stream<R> results(@Nullable String task, Function<Entry, R> work) {
    return outcomes(task, work).map(Outcome::result).filter(Objects::nonNull);
  }

  /**
   * Streams every document's outcome, and reports failures. The caller closes the stream.
   *
   * @param task the label of the progress bar, or null for no bar
   */
  <R> Stream<Outcome<R>> outcomes(@Nullable String task, Function<Entry, R> work) {
    Entries entries = sources.read(options);
    long total = sources.bytes();
    ProgressLine progress = new ProgressLine(console);
    AtomicLong done = new AtomicLong();
    // Reading runs ahead of the work, so the bar moves to where each document was read.
    Queue<Long> positions = new ArrayDeque<>();
    Stream<Entry> read =
        Streams.stream(entries)
            .peek(inspector.andThen(entry -> positions.add(entries.bytesRead())));
    return batch
        .map(read, Entry::length, entry -> Outcome.of(entry, work))
        .map(
            outcome -> {
              record(outcome, done.getAndIncrement());
              long position = positions.remove();
              if (task != null && total < 0) {
                progress.update(task, done.get(), -1);
              } else if (task != null) {
                progress.update(task + " (KB)", position / 1024, total / 1024);
              }
              return outcome;
            })
        .onClose(entries::close)
        .onClose(progress::close);
  }

  boolean hasFailures() {
    return !failed.isEmpty();
  }

  /** Sums up any failures, and returns the exit status. */
  int status() throws IOException {
    console.out().flush();
    if (documents == 0) {
      console.say("the input holds no documents");
    }
    if (!hasFailures()) {
      return Commands.DONE;
    }
    console.say(failed.cardinality() + " of " + Cells.count(documents, "document") + " failed");
    return Commands.FAILED;
  }

  private void record(Outcome<?> outcome, long index) {
    documents = Math.max(documents, index + 1);
    if (outcome.result() == null && !failed.get(Math.toIntExact(index))) {
      failed.set(Math.toIntExact(index));
      boolean namesItself =
          outcome.error().startsWith(outcome.id().replaceFirst(":\\d+$", ", line"));
      console.say(namesItself ? outcome.error() : outcome.id() + ": " + outcome.error());
    }
  }
}
