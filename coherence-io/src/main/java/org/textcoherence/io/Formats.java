package org.textcoherence.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.conllu.ConlluDocument;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/** Picks a file's format, and the reader for it. */
final class Formats {
  private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+[\"}]");
  private static final Pattern CONLLU_START =
      Pattern.compile("(?:\\s*+#.*+)*+\\s*+1(-\\d++)?(\\t[^\\t\\r\\n]*+){9}|\\s*+# ?newdoc\\b");
  private static final Pattern GRID_LINE = Pattern.compile("\\s*+(\\S++(?:\\s++[SOX-])++\\s*+)?");
  private static final Pattern HTML_START =
      Pattern.compile("(?i)\\s*+(<\\?xml[^>]*+>\\s*+)?<(!doctype html|html[\\s>])");

  private Formats() {}

  /** Returns the format that was asked for, or else the name's. */
  static Optional<InputFormat> declared(String name, InputOptions options) {
    return Optional.ofNullable(options.format).or(() -> InputFormat.ofName(name));
  }

  /** Returns whether a first line tells all about the layout, so that a pipe need give no more. */
  static boolean showsLayout(String first, String name, InputOptions options) {
    Optional<InputFormat> declared = declared(name, options);
    if (declared.isEmpty()) {
      return JSON_START.matcher(first).lookingAt()
          || ((options.textColumn != null || TableRecords.startsWithHeader(first))
              && TableRecords.isHeader(first, options));
    }
    return declared.get() == InputFormat.JSONL
        ? JsonRecords.isOnePerLine(first)
        : declared.get().hasRecords() && TableRecords.isHeader(first, options);
  }

  static InputFormat of(TextStream in) throws IOException {
    if (in.options().format == null) {
      FileTypes.refuseByStart(in.head());
    }
    Optional<InputFormat> declared = declared(in.name(), in.options());
    if (declared.isEmpty()) {
      return ofContent(in);
    }
    if (in.options().format == null
        && declared.get() == InputFormat.TXT
        && JSON_START.matcher(in.head()).lookingAt()) {
      in.options()
          .warn
          .accept(
              in.name()
                  + " looks like JSONL but is read as one plain text; rename it, or add --input-format jsonl");
    }
    return declared.get();
  }

  static Records read(InputFormat format, TextStream in) throws IOException {
    if (in.options().contextColumn != null && !format.hasRecords()) {
      throw new IOException(
          "--context-column needs JSONL or a table, and this is read as " + format);
    }
    return switch (format) {
      case TXT -> document(in, in::text);
      case MD -> document(in, Text::ofMarkdown);
      case HTML -> page(in);
      case JSONL -> JsonRecords.of(in);
      case CONLLU -> conllu(in);
      case GRID -> grid(in);
      case CSV, TSV -> new TableRecords(in);
    };
  }

  private static InputFormat ofContent(TextStream in) throws IOException {
    String head = in.head();
    if (JSON_START.matcher(head).lookingAt()) {
      return InputFormat.JSONL;
    } else if (CONLLU_START.matcher(head).lookingAt()) {
      return InputFormat.CONLLU;
    } else if (in.options().textColumn != null
        || in.options().contextColumn != null
        || TableRecords.startsWithHeader(head)) {
      return InputFormat.CSV;
    } else if (!head.isBlank() && head.lines().limit(5).allMatch(GRID_LINE.asMatchPredicate())) {
      return head.lines().limit(5).allMatch(String::isBlank) ? InputFormat.TXT : InputFormat.GRID;
    } else if (HTML_START.matcher(head).lookingAt()) {
      return InputFormat.HTML;
    } else if (head.stripLeading().startsWith("<?xml")) {
      throw new IOException(
          "this is XML, whose tags would be read as words; save it as plain text first");
    }
    return InputFormat.TXT;
  }

  private static Records document(TextStream in, Function<String, Text> markup) throws IOException {
    String text = in.whole(in.options().maxCharacters, in.options().documentTooLong());
    return Records.of(Entry.of(in.name(), () -> markup.apply(text)));
  }

  private static Records page(TextStream in) throws IOException {
    Charset declared = Jsoup.parse(in.start(), null, "").charset();
    // Browsers read Latin-1 as Windows-1252, and a page that is in Unicode shows it.
    if (declared.name().matches("UTF-.*|ISO-8859-1|US-ASCII")) {
      return document(in, Text::ofHtml);
    }
    String text = in.whole(declared, in.options().maxCharacters, in.options().documentTooLong());
    return Records.of(Entry.of(in.name(), () -> Text.ofHtml(text)));
  }

  private static Records grid(TextStream in) throws IOException {
    String text = in.whole(in.options().maxRecord, in.options().recordTooLong());
    return Records.of(Entry.of(in.name(), () -> Text.of(GridFile.read(text, in.name()))));
  }

  private static Records conllu(TextStream in) {
    Iterator<ConlluDocument> documents =
        Conllu.read(in.reader(), in.name(), in.options().maxCharacters).iterator();
    return () -> {
      if (!documents.hasNext()) {
        return null;
      }
      ConlluDocument next = documents.next();
      return Entry.of(next.id(), () -> Text.of(next.document()));
    };
  }
}
