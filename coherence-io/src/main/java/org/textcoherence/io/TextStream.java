package org.textcoherence.io;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import com.google.common.primitives.Ints;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.textcoherence.text.Text;

/** An open text file, which is read in one of three ways: whole, by line or as a reader. */
final class TextStream implements Closeable {
  /** Even an empty line takes as much time and memory as so many characters. */
  static final int COST_OF_A_LINE = 20;

  /** How many times the longest record may be passed over in search of the next one. */
  private static final int MAX_SKIPPED_RECORDS = 10;

  private static final int MAGIC_BYTES = 4;
  private static final int HEAD_BYTES = 1 << 16;
  private static final int BUFFER = 1 << 15;
  private static final CharMatcher MARK = CharMatcher.is('\uFEFF');

  private static final Pattern TAG =
      Pattern.compile("(?i)</(a|b|div|em|html|i|li|p|span|strong)>|<br ?/?>");

  private final InputStream bytes;
  private final Decoder decoder;
  private final byte[] mark;
  private final byte[] start;
  private final String head;
  private final String name;
  private final InputOptions options;
  private final LineReader lines;
  private Consumer<Path> temporary = file -> file.toFile().deleteOnExit();
  private long sinceRecord;
  private boolean warned;

  private TextStream(
      InputStream in, @Nullable Decompressor unpacked, String name, InputOptions options)
      throws IOException {
    this.name = name;
    this.options = options;
    byte[] first = peek(in, MAGIC_BYTES);
    this.decoder = Decoder.of(first, options.encoding);
    this.mark = decoder.mark(first);
    byte[] line = peekLine(in);
    boolean showsLayout = Formats.showsLayout(decode(line), name, options);
    this.start = showsLayout ? line : peek(in, HEAD_BYTES);
    FileTypes.refuse(FileTypes.of(start, InputFormat.unpackedName(name)));
    this.head = decode(start);
    FileTypes.refuseBinary(head);
    in.skipNBytes(mark.length);
    long most =
        (long) MAX_SKIPPED_RECORDS * Math.max(options.maxRecord, BUFFER) * decoder.unit(' ').length;
    this.bytes = new Bounded(in, unpacked, most);
    this.lines = new LineReader(bytes, decoder, options.maxRecord, file -> temporary.accept(file));
  }

  /** Returns a file's text, unpacked, and throws with the reason if it is not text. */
  static TextStream open(InputStream file, String name, InputOptions options) throws IOException {
    InputStream stored = new BufferedInputStream(file);
    Decompressor unpacked = Decompressor.of(stored, peek(stored, MAGIC_BYTES));
    InputStream plain = unpacked == null ? stored : new BufferedInputStream(unpacked);
    return new TextStream(plain, unpacked, name, options);
  }

  String name() {
    return name;
  }

  InputOptions options() {
    return options;
  }

  Decoder decoder() {
    return decoder;
  }

  /** Returns the byte-order mark, which is mostly empty. */
  ByteSource mark() {
    return ByteSource.wrap(mark);
  }

  /** Returns the bytes of the {@link #head()}. */
  InputStream start() {
    return new ByteArrayInputStream(start);
  }

  /** Returns enough to tell the layout by: the first few pages, or a first line that shows it. */
  String head() {
    return head;
  }

  /** Names a line for a message. */
  String place(long line) {
    return name + ", line " + line;
  }

  /**
   * Returns a record's text in the chosen markup, and warns once if HTML would be read as words.
   */
  Text text(String content) {
    if (options.markup == null
        && !warned
        && content.indexOf('<') >= 0
        && TAG.matcher(content).find()) {
      warned = true;
      options.warn.accept(
          name
              + " holds HTML tags, which are read as words; add --markup html, or --markup plain if that is meant");
    }
    return (options.markup == null ? Markup.PLAIN : options.markup).read(content);
  }

  /** Notes that a record was read, so that the file is not given up as endless. */
  void passedRecord() {
    sinceRecord = 0;
  }

  Reader reader() {
    return decoder.reader(bytes);
  }

  /** Returns all the text, or throws the problem as soon as that is longer than the maximum. */
  String whole(int max, String problem) throws IOException {
    return whole(reader(), max, problem);
  }

  /** Returns all the text of a file that declares its charset. */
  String whole(Charset declared, int max, String problem) throws IOException {
    byte[] all =
        bytes.readNBytes(Ints.saturatedCast(LineReader.MOST_BYTES_PER_CHARACTER * (max + 1L)));
    return whole(new StringReader(decoder.decode(all, all.length, declared)), max, problem);
  }

  private String whole(Reader in, int max, String problem) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[BUFFER];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      passedRecord();
      if (text.append(buffer, 0, count).length() > max) {
        throw new IOException(problem);
      }
    }
    // DOS ended a text file with Ctrl-Z, and "copy a+b" still does.
    boolean endMark = !text.isEmpty() && text.charAt(text.length() - 1) == 0x1A;
    return MARK.trimLeadingFrom(text.substring(0, text.length() - (endMark ? 1 : 0)));
  }

  /** Returns the next line, or null at the end. */
  @Nullable Line line() throws IOException {
    sinceRecord += COST_OF_A_LINE;
    return lines.next();
  }

  /** Sets who must delete the temporary files that overlong lines wait in. */
  void onTemporaryFile(Consumer<Path> owner) {
    temporary = owner;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }

  private String decode(byte[] some) throws IOException {
    return MARK.trimLeadingFrom(
        CharStreams.toString(decoder.reader(new ByteArrayInputStream(some))));
  }

  private static byte[] peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] first = in.readNBytes(count);
    in.reset();
    return first;
  }

  /** Returns the bytes up to the end of the first line that is not blank. */
  private byte[] peekLine(InputStream in) throws IOException {
    in.mark(HEAD_BYTES);
    LineReader first =
        new LineReader(ByteStreams.limit(in, HEAD_BYTES), decoder, HEAD_BYTES, temporary);
    long count = 0;
    for (Line line = first.next();
        line != null;
        line = line.text().isBlank() ? first.next() : null) {
      count += line.bytes().size();
    }
    in.reset();
    return peek(in, (int) count);
  }

  /** Fails where a file has no end of a record in sight, or ends too soon. */
  private final class Bounded extends FilterInputStream {
    private final @Nullable Decompressor unpacked;
    private final long most;

    Bounded(InputStream in, @Nullable Decompressor unpacked, long most) {
      super(in);
      this.unpacked = unpacked;
      this.most = most;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      if (sinceRecord > most) {
        throw new IOException(
            "no record ends far past the limit, so the rest of the file was not read;"
                + " split it, or raise --max-record");
      }
      int count = in.read(target, offset, length);
      if (count < 0 && unpacked != null) {
        unpacked.checkComplete();
      }
      sinceRecord += Math.max(count, 0);
      return count;
    }
  }
}
