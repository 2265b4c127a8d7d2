package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.batch.Batch;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.cli.output.ProgressLine;
import org.textcoherence.io.Entry;
import org.textcoherence.io.Input;
import org.textcoherence.judging.Judgement;

/** A command's work on its documents: on all threads, in input order, going on after a failure. */
final class CorpusJob {
  /** Takes each document with what became of it. */
  @FunctionalInterface
  interface Receiver<R> {
    void accept(Entry entry, DocumentOutcome<R> outcome) throws IOException;
  }

  private record Done<R>(Entry entry, DocumentOutcome<R> outcome) {}

  private final Console console;
  private final Batch batch;
  private final BitSet failed = new BitSet();
  private final Set<String> warnings = new HashSet<>();
  private Input input;
  private Consumer<Entry> inspector = entry -> {};
  private long documents;

  /** Checks the flags, so that a wrong one fails before any model is loaded. */
  CorpusJob(Console console, InputFlags flags) {
    if (flags.arguments.isEmpty() && console.isTerminal(Console.Channel.IN)) {
      throw new ConfigurationException(
          "Name a file or folder, pipe in a text, or give '-' to type one");
    }
    this.console = console;
    this.batch = Batch.onThreads(flags.threads());
    this.input = flags.documents(console.in()).withWarnings(this::warnOnce);
  }

  /** Returns the files' names, for a model to record. */
  String inputNames() {
    return input.toString();
  }

  /** Lets the input be read several times. A failure is still reported only once. */
  void allowRereading() throws IOException {
    input = input.rereadable();
  }

  /** Watches for typos in the names of groups, which costs memory for each group. */
  void useGroups() {
    inspector = new GroupSpellings(console);
  }

  /** Prints each document's result as soon as it is known, and returns the exit status. */
  <R> int print(String task, Function<Entry, R> work, Printer<R> printer) throws IOException {
    printer.start();
    each(task, work, (entry, outcome) -> outcome.printTo(printer));
    printer.finish();
    return status();
  }

  /** Hands over each document's result as soon as it is known. */
  <R> void each(String task, Function<Entry, R> work, Receiver<R> receiver) throws IOException {
    deliver(run(unlessShown(task), 1, entries -> singly(entries, work)), receiver);
  }

  /** Hands over what is made of each judgement. A model that gains by it reads several at once. */
  <R> void judge(
      String task, Coherence coherence, BiFunction<Entry, Judgement, R> work, Receiver<R> receiver)
      throws IOException {
    deliver(judged(unlessShown(task), coherence, work), receiver);
  }

  /** Judges as {@link #judge} does, and keeps the results. */
  <R> List<DocumentOutcome<R>> collect(
      String task, Coherence coherence, BiFunction<Entry, Judgement, R> work) {
    try (Stream<Done<R>> all = judged(task, coherence, work)) {
      return all.map(Done::outcome).toList();
    }
  }

  /**
   * Streams the results of the documents that do not fail, and reports the others. The caller
   * closes the stream.
   *
   * @param task the label of the progress bar, or null for no bar
   */
  <R> Stream<R> results(@Nullable String task, Function<Entry, R> work) {
    return run(task, 1, entries -> singly(entries, work))
        .map(done -> done.outcome().result())
        .filter(Objects::nonNull);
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
    console.say(failed.cardinality() + " of " + Printable.count(documents, "document") + " failed");
    return Commands.FAILED;
  }

  private <R> Stream<Done<R>> judged(
      @Nullable String task, Coherence coherence, BiFunction<Entry, Judgement, R> work) {
    return run(task, coherence.pipeline().batchSize(), some -> together(some, coherence, work));
  }

  private <R> Stream<Done<R>> run(
      @Nullable String task, int size, Function<List<Entry>, List<Done<R>>> work) {
    Stream<Entry> entries = input.entries().peek(inspector);
    long total = input.bytes();
    ProgressLine progress = new ProgressLine(console);
    AtomicLong count = new AtomicLong();
    return (total < 0 ? batch.interactive() : batch)
        .mapGroups(entries, Entry::length, size, work)
        .map(
            done -> {
              record(done.outcome(), count.getAndIncrement());
              if (task != null && total < 0) {
                progress.update(task, count.get(), -1);
              } else if (task != null) {
                progress.update(task + " (KB)", done.entry().bytesRead() / 1024, total / 1024);
              }
              return done;
            })
        .onClose(progress::close);
  }

  private <R> void deliver(Stream<Done<R>> results, Receiver<R> receiver) throws IOException {
    try (results) {
      for (Iterator<Done<R>> each = results.iterator(); each.hasNext(); ) {
        Done<R> done = each.next();
        receiver.accept(done.entry(), done.outcome());
        console.out().flush();
      }
    }
  }

  /** On a terminal the results themselves show the progress. */
  private @Nullable String unlessShown(String task) {
    return console.isTerminal(Console.Channel.OUT) ? null : task;
  }

  private static <R> List<Done<R>> singly(List<Entry> entries, Function<Entry, R> work) {
    return entries.stream()
        .map(entry -> new Done<>(entry, DocumentOutcome.of(entry, work)))
        .toList();
  }

  private static <R> List<Done<R>> together(
      List<Entry> entries, Coherence coherence, BiFunction<Entry, Judgement, R> work) {
    List<Entry> readable = entries.stream().filter(entry -> entry.problem().isEmpty()).toList();
    Map<Entry, Judgement> known = new HashMap<>();
    if (readable.size() > 1) {
      try {
        Iterator<Judgement> each =
            coherence.judgeAll(readable.stream().map(Entry::text).toList()).iterator();
        readable.forEach(entry -> known.put(entry, each.next()));
      } catch (CoherenceException expected) {
        // One text spoilt the batch, and judging each alone shows which.
      }
    }
    return singly(
        entries,
        entry ->
            work.apply(entry, known.computeIfAbsent(entry, one -> coherence.judge(one.text()))));
  }

  private void warnOnce(String message) {
    if (warnings.add(message)) {
      console.say(message);
    }
  }

  private void record(DocumentOutcome<?> outcome, long index) {
    documents = Math.max(documents, index + 1);
    if (outcome.result() == null && !failed.get(Math.toIntExact(index))) {
      failed.set(Math.toIntExact(index));
      boolean namesItself =
          outcome.error().startsWith(outcome.id().replaceFirst(":\\d+$", ", line"));
      console.say(namesItself ? outcome.error() : outcome.id() + ": " + outcome.error());
    }
  }
}
