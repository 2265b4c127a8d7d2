package org.textcoherence.io;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;

/** Files, folders or a stream, and how to read them. Immutable. Making one opens no file. */
public final class Input {
  private static final int MOST_NAMED = 10;

  /** Finds the files, and tells of those that it leaves out for their type. */
  @FunctionalInterface
  private interface Search {
    Stream<Source> find(Exclusions excluded, Consumer<String> notes);
  }

  private record Found(List<Source> sources, List<String> notes) {}

  private final Search search;
  private final Supplier<Found> found;
  private final InputOptions options;

  private Input(Search search, Supplier<Found> found, InputOptions options) {
    this.search = search;
    this.found = found;
    this.options = options;
  }

  /** Returns files, and the files of known formats in folders and below them. */
  public static Input of(Path... paths) {
    List<Path> all = List.of(paths);
    return searching(
        (excluded, notes) ->
            all.stream().flatMap(path -> Source.expand(path, excluded, notes).stream()));
  }

  /** Returns a stream, which can be read once. The name serves as a file's would. */
  public static Input of(InputStream in, String name) {
    return searching((excluded, notes) -> Stream.of(Source.of(in, name)));
  }

  /** Returns the files and folders of a command line, where "-" stands for standard input. */
  public static Input ofArguments(List<String> arguments, InputStream standardInput) {
    List<String> all = List.copyOf(arguments);
    return searching(
        (excluded, notes) ->
            all.stream()
                .flatMap(name -> Source.expand(name, standardInput, excluded, notes).stream()));
  }

  private static Input searching(Search search) {
    return new Input(search, once(search, List.of()), new InputOptions());
  }

  /** The search waits until it is needed, so that it enters no folder that is excluded. */
  private static Supplier<Found> once(Search search, List<String> globs) {
    Exclusions excluded = Exclusions.of(globs);
    return Suppliers.memoize(
        () -> {
          List<String> notes = new ArrayList<>();
          return new Found(search.find(excluded, notes::add).toList(), notes);
        });
  }

  /**
   * Leaves out the files and folders whose name or path matches one of the globs, at any depth:
   * {@code node_modules}, {@code *.min.html} or {@code docs/old}.
   */
  public Input withExcluded(String... globs) {
    return new Input(search, once(search, List.of(globs)), options);
  }

  /** Sets the format of all files. By default the extension decides, and else the content. */
  public Input withFormat(InputFormat format) {
    return with(copy -> copy.format = requireNonNull(format, "format"));
  }

  /** Says what the text of a record or of a text file is. By default it is plain. */
  public Input withMarkup(Markup markup) {
    return with(copy -> copy.markup = requireNonNull(markup, "markup"));
  }

  /** Sets the encoding, which is needed only beyond UTF-8, UTF-16 and Windows-1252. */
  public Input withEncoding(Charset encoding) {
    return with(copy -> copy.encoding = requireNonNull(encoding, "encoding"));
  }

  /**
   * Names the column or field that holds the text. In JSON, {@code doc.body} reaches a nested
   * field, unless a key is spelt so.
   */
  public Input withTextColumn(String name) {
    return with(copy -> copy.textColumn = requireNonNull(name, "name"));
  }

  /** Names the column or field that holds the question or passage which each text follows. */
  public Input withContextColumn(String name) {
    return with(copy -> copy.contextColumn = requireNonNull(name, "name"));
  }

  /**
   * Sets the limits, past which a record fails.
   *
   * @param characters the longest document; by default 5 million
   * @param record the most characters in a line or row; by default 20 million
   * @param nesting the deepest JSON; by default 64
   */
  public Input withLimits(int characters, int record, int nesting) {
    if (characters < 1 || record < 1 || nesting < 1) {
      throw new ConfigurationException("A limit must be at least 1");
    }
    return with(
        copy -> {
          copy.maxCharacters = characters;
          copy.maxRecord = record;
          copy.maxNesting = nesting;
        });
  }

  /** Sets who hears what is worth saying but is no failure. By default it is logged. */
  public Input withWarnings(Consumer<String> listener) {
    return with(copy -> copy.warn = requireNonNull(listener, "listener"));
  }

  private Input with(Consumer<InputOptions> change) {
    InputOptions copy = options.copy();
    change.accept(copy);
    return new Input(search, found, copy);
  }

  /** Streams the documents in order, one at a time. The caller closes the stream. */
  public Stream<Entry> entries() {
    found.get().notes().forEach(options.warn);
    Entries entries = new Entries(sources().iterator(), options);
    return Streams.stream(entries).onClose(entries::close);
  }

  /**
   * Returns the documents with their labels, to train or evaluate on. They are read anew on each
   * pass, and one that cannot be read then throws an {@link InvalidInputException}.
   */
  public Corpus corpus() throws IOException {
    Input input = rereadable();
    return Corpus.streaming(() -> input.entries().map(Entry::example)).named(toString());
  }

  /**
   * Reads tables of ids under the columns {@code better} and {@code worse}.
   *
   * @throws InvalidInputException at the first fault, since a lost pair would change the result
   */
  public List<Corpus.Pair> pairs() {
    return sources().stream().flatMap(source -> PairsFile.read(source, options).stream()).toList();
  }

  /** Returns this input so that it can be read many times: pipes are copied to temporary files. */
  public Input rereadable() throws IOException {
    List<Source> copies = new ArrayList<>();
    for (Source source : sources()) {
      copies.add(source.rereadable());
    }
    Found copied = new Found(copies, found.get().notes());
    return new Input(search, () -> copied, options);
  }

  /** Returns the size of all files as they are stored, or -1 if one is a pipe. */
  public long bytes() {
    return sources().stream().anyMatch(source -> source.size() < 0)
        ? -1
        : sources().stream().mapToLong(Source::size).sum();
  }

  /** Returns whether the file, under any of its names, is among those that are read. */
  public boolean includes(Path file) {
    return sources().stream().anyMatch(source -> source.is(file));
  }

  private List<Source> sources() {
    return found.get().sources();
  }

  /** Returns the first few files' names, but not where they are, since a model records this. */
  @Override
  public String toString() {
    String names =
        sources().stream()
            .limit(MOST_NAMED)
            .map(source -> new File(source.name()).getName())
            .collect(joining(", "));
    return sources().size() > MOST_NAMED
        ? names + " and " + (sources().size() - MOST_NAMED) + " more"
        : names;
  }
}
