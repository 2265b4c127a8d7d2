package org.textcoherence.io;

import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;
import org.textcoherence.text.Text;

/**
 * One document of the input, or the fault that stands in its place. It is complete when yielded.
 */
public final class Entry {
  private final String id;
  private final @Nullable Text text;
  private final String problem;
  private String group = "";
  private Consumer<Example.Builder> labels = example -> {};
  private @Nullable RawRecord original;
  private @Nullable Supplier<String> json;
  private InputFormat format = InputFormat.TXT;
  private long bytesRead;

  private Entry(String id, @Nullable Text text, String problem) {
    this.id = id;
    this.text = text;
    this.problem = problem;
  }

  /** Returns the entry of a text, or a failed one if reading the text throws. */
  static Entry of(String id, Supplier<Text> reading) {
    try {
      return new Entry(id, reading.get(), "");
    } catch (InvalidInputException e) {
      return failed(id, String.valueOf(e.getMessage()));
    }
  }

  static Entry failed(String id, String problem) {
    return new Entry(id, null, problem);
  }

  Entry labelled(String groupName, Consumer<Example.Builder> labelling) {
    group = Normalizer.normalize(Names.trim(groupName), Normalizer.Form.NFC);
    labels = labelling;
    return this;
  }

  Entry storedAs(RawRecord stored, @Nullable Supplier<String> fields) {
    original = stored;
    json = fields;
    return this;
  }

  Entry readAs(InputFormat fileFormat, long bytesSoFar) {
    format = fileFormat;
    bytesRead = bytesSoFar;
    return this;
  }

  @Nullable RawRecord original() {
    return original;
  }

  /** Returns the record's id, or else where it stands. */
  public String id() {
    return id;
  }

  /** Returns the group of rival documents, or "" if none is named. */
  public String group() {
    return group;
  }

  /** Returns why the document could not be read, if so. */
  public Optional<String> problem() {
    return text == null ? Optional.of(problem) : Optional.empty();
  }

  /**
   * Returns the document.
   *
   * @throws InvalidInputException if it could not be read
   */
  public Text text() {
    if (text == null) {
      throw new InvalidInputException(problem);
    }
    return text;
  }

  /**
   * Returns the document with its ratings and permutations. They are checked only now, so that a
   * stray column called "rating" does not keep a file from being scored.
   *
   * @throws InvalidInputException if they are malformed, or the document could not be read
   */
  public Example example() {
    Example.Builder example = Example.builder(id, text());
    if (!group.isEmpty()) {
      example.group(group);
    }
    labels.accept(example);
    return example.build();
  }

  /** Returns all the fields of a well-formed record or row, as a JSON object. Cells are strings. */
  public Optional<String> json() {
    return Optional.ofNullable(json).map(Supplier::get);
  }

  /**
   * Returns false for the fault of a whole JSONL file or table, such as a missing or truncated one.
   * That stands for all the records that were not read.
   */
  public boolean isRecord() {
    return original != null || !format.hasRecords();
  }

  /** Returns about how many characters this entry keeps in memory. */
  public long length() {
    return Math.max(text == null ? 0 : text.length(), original == null ? 0 : original.size());
  }

  /** Returns how many of the {@link Input#bytes()} had been read with this entry. */
  public long bytesRead() {
    return bytesRead;
  }

  @Override
  public String toString() {
    return id;
  }
}
