package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.tika.Tika;
import org.apache.tika.mime.MimeTypes;

/** Names the files that are not prose, and says what to do with each. Tika tells their types. */
final class FileTypes {
  private static final String AS_TEXT = ", not text; save it as plain text first";
  private static final String AS_CSV = ", not text; save it as CSV first";
  private static final String UNPACK = ", not text; unpack it first (gzip and zstd are read)";
  private static final String PANDOC = "pandoc, and give the Markdown";
  private static final String CRAWL =
      "a WARC or WET crawl, whose pages would be read as one text; save each page as a record of"
          + " JSONL first, as datatrove or warcio can";
  private static final double MAX_CONTROL_SHARE = 0.05;

  private record Advice(String pattern, String text) {}

  private static final List<Advice> BY_TYPE =
      List.of(
          new Advice(".*/pdf", "a PDF file" + AS_TEXT),
          new Advice(".*(msword|wordprocessingml).*", "a Word document" + AS_TEXT),
          new Advice(".*(ms-excel|spreadsheetml).*", "an Excel workbook" + AS_CSV),
          new Advice(".*opendocument.*", "an OpenDocument file" + AS_TEXT),
          new Advice(
              ".*(ooxml|openxml|msoffice|ms-powerpoint).*",
              "a Word, Excel or other Office file" + AS_TEXT),
          new Advice(".*/(epub\\+)?zip", "a ZIP archive or an Office file" + UNPACK),
          new Advice(".*/rtf", "an RTF document" + AS_TEXT),
          new Advice("image/(png|jpeg|gif|tiff|webp)", "an image, not text"),
          new Advice(".*parquet", "a Parquet file" + AS_CSV),
          new Advice(".*sqlite3", "an SQLite database" + AS_CSV),
          new Advice(".*/x-g?tar", "a tar archive" + UNPACK),
          new Advice(
              ".*/(x-bzip2?|x-xz|x-7z-compressed|x-rar.*|x-lz4|gzip|zstd)", "an archive" + UNPACK));

  private static final List<Advice> BY_NAME =
      List.of(
          new Advice(
              ".*\\.(srt|vtt|ass|ssa|sub|sbv|ttml)",
              "a subtitle file, whose numbers and times would be read as sentences; save the spoken text as .txt first"),
          new Advice(
              ".*\\.(eml|emlx|mbox|mbx|msg)",
              "a mail file, whose headers would be read as sentences; save the message's body as .txt or .html first"),
          new Advice(".*\\.(warc|wet|wat)", CRAWL),
          markup("adoc|asciidoc", "AsciiDoc", "asciidoctor, and give the HTML"),
          markup("re?st", "reStructuredText", PANDOC),
          markup("(la)?tex", "LaTeX", PANDOC),
          markup("org", "an Org file", PANDOC),
          markup("textile", "Textile", PANDOC),
          markup("(media)?wiki|wikitext", "wiki markup", PANDOC),
          markup("ipynb", "a Jupyter notebook", PANDOC));

  private FileTypes() {}

  /**
   * Returns the media type. Tika is slow to start, so it is not asked about what is plainly text.
   */
  static String of(byte[] head, String name) {
    String start = new String(head, ISO_8859_1);
    boolean text =
        !start.startsWith("%")
            && !start.startsWith("{\\")
            && start.chars().noneMatch(FileTypes::isControl);
    if (text) {
      return "text/plain";
    }
    Tika tika = new Tika(MimeTypes.getDefaultMimeTypes());
    String type = tika.detect(head);
    // Only its name tells one Office file from another.
    return type.matches(".*(zip|ooxml|msoffice)") && !type.endsWith("gzip")
        ? tika.detect(head, name)
        : type;
  }

  static void refuse(String type) throws IOException {
    refuse(BY_TYPE, type);
  }

  static void refuseByName(String name) throws IOException {
    refuse(BY_NAME, InputFormat.unpackedName(name).toLowerCase(Locale.ROOT));
  }

  /** A crawl is mostly unpacked into a pipe, where it has no name. */
  static void refuseByStart(String head) throws IOException {
    if (head.startsWith("WARC/1.") || head.startsWith("WARC/0.")) {
      throw new IOException("this is " + CRAWL);
    }
  }

  /** Refuses a file of no known type that decodes to many control characters. */
  static void refuseBinary(String head) throws IOException {
    if (head.chars().filter(FileTypes::isControl).count()
        > Math.max(1, MAX_CONTROL_SHARE * head.length())) {
      throw new IOException("this is a binary file, not text; if it is text, name its --encoding");
    }
  }

  private static Advice markup(String extensions, String name, String converter) {
    return new Advice(
        ".*\\.(" + extensions + ")",
        name
            + ", whose markup would be read as sentences; convert it with "
            + converter
            + " (--input-format txt reads it as it is)");
  }

  private static void refuse(List<Advice> all, String value) throws IOException {
    for (Advice advice : all) {
      if (value.matches(advice.pattern())) {
        throw new IOException("this is " + advice.text());
      }
    }
  }

  private static boolean isControl(int c) {
    return c < ' ' && !Character.isWhitespace(c) && c != 0x1B;
  }
}
