package org.textcoherence.io;

import com.google.common.io.ByteSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Finds a file's compression and encoding from its first bytes. */
final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;

  private Decoding() {}

  /** Returns a file's text, and throws with the reason if it is not text. */
  static TextStream open(InputStream file, String name, InputOptions options) throws IOException {
    InputStream stored = new BufferedInputStream(file);
    String type = FileTypes.of(peek(stored), name);
    Unpacked unpacked = Unpacked.of(stored, type);
    InputStream plain = stored;
    if (unpacked != null) {
      plain = new BufferedInputStream(unpacked);
      type = FileTypes.of(peek(plain), InputFormat.unpackedName(name));
    }
    FileTypes.refuse(type);
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(plain)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    ByteOrderMark mark = marked.getBOM();
    InputStream bytes = new BufferedInputStream(marked);
    byte[] head = peek(bytes);
    Encoding encoding =
        mark != null
            ? new Encoding(Charset.forName(mark.getCharsetName()), ByteSource.wrap(mark.getBytes()))
            : new Encoding(
                options.encoding != null ? options.encoding : Encoding.usual(head),
                ByteSource.empty());
    String start = encoding.decode(head, head.length);
    FileTypes.refuseBinary(start);
    return new TextStream(bytes, unpacked, encoding, start, name, options);
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(HEAD_BYTES);
    byte[] head = in.readNBytes(HEAD_BYTES);
    in.reset();
    return head;
  }
}
