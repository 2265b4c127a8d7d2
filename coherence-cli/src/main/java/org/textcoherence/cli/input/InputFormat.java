package org.textcoherence.cli.input;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.conllu.ConlluDocument;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/** The formats that are read, each with its file extensions. */
public enum InputFormat {
  TXT("txt", "text"),
  MD("md", "markdown"),
  JSONL("jsonl", "ndjson", "json", "grids"),
  CONLLU("conllu"),
  GRID("grid"),
  CSV("csv"),
  TSV("tsv", "tab");

  private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+[\"}]");
  private static final Pattern CONLLU_START =
      Pattern.compile("(?:\\s*+#.*+)*+\\s*+1(-\\d++)?(\\t[^\\t\\r\\n]*+){9}|\\s*+# ?newdoc\\b");
  private static final Pattern GRID_LINE = Pattern.compile("\\s*+(\\S++(?:\\s++[SOX-])++\\s*+)?");
  private static final Pattern MARKUP_START =
      Pattern.compile("(?i)\\s*+<(!doctype html|html[\\s>]|\\?xml)");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  InputFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** Returns the format that a file's extension stands for, in any case and before any ".gz". */
  public static Optional<InputFormat> ofName(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return Arrays.stream(values())
        .filter(format -> format.extensions.stream().anyMatch(e -> plain.endsWith("." + e)))
        .findFirst();
  }

  /** Starts to read a file in the format that was asked for, or else its name's or content's. */
  static Records read(TextStream in) throws IOException {
    Optional<InputFormat> known =
        Optional.ofNullable(in.options().format()).or(() -> ofName(in.name()));
    return (known.isPresent() ? known.get() : ofContent(in)).records(in);
  }

  private static InputFormat ofContent(TextStream in) throws IOException {
    String head = in.head();
    if (JSON_START.matcher(head).lookingAt()) {
      return JSONL;
    } else if (CONLLU_START.matcher(head).lookingAt()) {
      return CONLLU;
    } else if (in.options().textColumn() != null || TableRecords.startsWithHeader(head)) {
      return CSV;
    } else if (!head.isBlank() && head.lines().limit(5).allMatch(GRID_LINE.asMatchPredicate())) {
      return head.lines().limit(5).allMatch(String::isBlank) ? TXT : GRID;
    } else if (MARKUP_START.matcher(head).lookingAt()) {
      throw new IOException(
          "this is HTML or XML, whose tags would be read as words; save it as plain text first");
    }
    return TXT;
  }

  private Records records(TextStream in) throws IOException {
    return switch (this) {
      case TXT -> Records.of(Entry.of(in.name(), Text.of(document(in))));
      case MD -> Records.of(Entry.of(in.name(), Text.ofMarkdown(document(in))));
      case JSONL -> JsonRecords.of(in);
      case CONLLU -> conllu(in);
      case GRID -> grid(in);
      case CSV, TSV -> new TableRecords(in);
    };
  }

  private static String document(TextStream in) throws IOException {
    return in.rest(in.options().maxCharacters(), in.options().documentTooLong());
  }

  private static Records grid(TextStream in) throws IOException {
    String text = in.rest(in.options().maxRecord(), in.options().recordTooLong());
    return Records.of(Entry.of(in.name(), Text.of(GridFile.read(text, in.name()))));
  }

  private static Records conllu(TextStream in) {
    Iterator<ConlluDocument> documents =
        Conllu.read(in, in.name(), in.options().maxCharacters()).iterator();
    return () -> {
      if (!documents.hasNext()) {
        return null;
      }
      ConlluDocument next = documents.next();
      return Entry.of(next.id(), () -> Text.of(next.document()));
    };
  }

  @Override
  public String toString() {
    return extensions.get(0);
  }
}
