package org.textcoherence.cli.input;

import java.text.Normalizer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.text.Text;

/** One document of the input, or the fault that stands in its place. */
public final class Entry {
  private final String id;
  private final String group;
  private final @Nullable Text text;
  private final String problem;
  private final Supplier<Labels> labels;

  private Entry(
      String id, String group, @Nullable Text text, String problem, Supplier<Labels> labels) {
    this.id = id;
    this.group = group;
    this.text = text;
    this.problem = problem;
    this.labels = labels;
  }

  /** Returns the entry of a text, or a failed one if reading the text throws. */
  static Entry of(String id, Supplier<Text> reading) {
    try {
      return new Entry(id, "", reading.get(), "", () -> Labels.NONE);
    } catch (InvalidInputException e) {
      return failed(id, String.valueOf(e.getMessage()));
    }
  }

  static Entry of(String id, Text text) {
    return of(id, () -> text);
  }

  static Entry failed(String id, String problem) {
    return new Entry(id, "", null, problem, () -> Labels.NONE);
  }

  Entry with(String group, Supplier<Labels> labels) {
    String name = Normalizer.normalize(Names.trim(group), Normalizer.Form.NFC);
    return new Entry(id, name, text, problem, labels);
  }

  /** Returns the record's id, or else where it stands. */
  public String id() {
    return id;
  }

  /** Returns the group of rival documents, or "" if none is named. */
  public String group() {
    return group;
  }

  /** Returns the size of the document in characters. */
  public long length() {
    return text == null ? 0 : text.length();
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
   * Returns the ratings and permutations. They are checked only now, so that a stray column called
   * "rating" does not keep a file from being scored.
   *
   * @throws InvalidInputException if they are malformed
   */
  public Labels labels() {
    return labels.get();
  }
}
