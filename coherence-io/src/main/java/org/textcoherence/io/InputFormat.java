package org.textcoherence.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that are read, each with its file extensions. */
public enum InputFormat {
  /** One plain text. */
  TXT("txt", "text"),
  /** One text in Markdown. */
  MD("md", "markdown", "mdx"),
  /** One page or fragment of HTML. */
  HTML("html", "htm", "xhtml"),
  /** A document in each JSON record. */
  JSONL("jsonl", "ndjson", "json", "grids"),
  /** Parsed documents. */
  CONLLU("conllu"),
  /** One entity grid. */
  GRID("grid"),
  /** A document in each row of a table, whatever its separator. */
  CSV("csv"),
  /** The same as {@link #CSV}. */
  TSV("tsv", "tab");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  InputFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** Returns the format that an extension stands for, in any case and before ".gz" or ".zst". */
  public static Optional<InputFormat> ofName(String name) {
    String plain = unpackedName(name).toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> format.extensions.stream().anyMatch(e -> plain.endsWith("." + e)))
        .findFirst();
  }

  static String unpackedName(String name) {
    return name.replaceFirst("(?i)\\.(gz|zstd?)$", "");
  }

  /** Returns whether a document is a line or a row, with other fields beside it. */
  boolean hasRecords() {
    return this == JSONL || this == CSV || this == TSV;
  }

  /** Returns the usual extension. */
  @Override
  public String toString() {
    return extensions.get(0);
  }
}
