package org.textcoherence.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.textcoherence.api.InvalidInputException;

/** Reads bytes as a test's input. */
final class Reading {
  static final InputOptions DEFAULTS = new InputOptions(null, null, null, 100_000, 400_000, 8);

  private Reading() {}

  static InputOptions as(InputFormat format) {
    return new InputOptions(format, null, null, 100_000, 400_000, 8);
  }

  static List<Entry> entries(InputStream in, InputOptions options) {
    try (Entries entries = Sources.of(List.of("-"), in, warning -> {}).read(options)) {
      return Lists.newArrayList(entries);
    }
  }

  static List<Entry> entries(String content, InputOptions options) {
    return entries(new ByteArrayInputStream(content.getBytes(UTF_8)), options);
  }

  /** Returns "id=text" for each document, and "id!error" for each failure. */
  static List<String> read(byte[] bytes, InputOptions options) {
    return describe(entries(new ByteArrayInputStream(bytes), options));
  }

  static List<String> read(String content, InputOptions options) {
    return read(content.getBytes(UTF_8), options);
  }

  static List<String> describe(List<Entry> entries) {
    return entries.stream().map(Reading::describe).toList();
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  /** Returns a stream that repeats a piece for ever after its start. */
  static InputStream endless(String start, String piece) {
    byte[] bytes = piece.getBytes(UTF_8);
    InputStream repeats =
        new InputStream() {
          private long position;

          @Override
          public int read() {
            return bytes[(int) (position++ % bytes.length)] & 0xFF;
          }
        };
    return new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), repeats);
  }

  private static String describe(Entry entry) {
    try {
      return entry.id() + "=" + entry.text();
    } catch (InvalidInputException e) {
      return entry.id() + "!" + e.getMessage();
    }
  }
}
