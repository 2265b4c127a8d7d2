package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.textcoherence.api.InvalidInputException;

/** Reads bytes as a test's input. */
final class Reading {
  static final UnaryOperator<Input> DEFAULTS = input -> input;

  private Reading() {}

  static UnaryOperator<Input> as(InputFormat format) {
    return input -> input.withFormat(format);
  }

  static List<Entry> entries(InputStream in, UnaryOperator<Input> options) {
    return entries(options.apply(Input.of(in, "stdin").withLimits(100_000, 400_000, 8)));
  }

  static List<Entry> entries(Input input) {
    try (Stream<Entry> entries = input.entries()) {
      return entries.toList();
    }
  }

  static List<Entry> entries(String content, UnaryOperator<Input> options) {
    return entries(new ByteArrayInputStream(content.getBytes(UTF_8)), options);
  }

  /** Returns "id=text" for each document, and "id!error" for each failure. */
  static List<String> read(byte[] bytes, UnaryOperator<Input> options) {
    return describe(entries(new ByteArrayInputStream(bytes), options));
  }

  static List<String> read(String content, UnaryOperator<Input> options) {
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
