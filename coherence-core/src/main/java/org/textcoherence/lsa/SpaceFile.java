package org.textcoherence.lsa;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;
import org.textcoherence.support.storage.Envelope;

/** Reads a space from any of its formats, and writes it in ours. */
final class SpaceFile {
  // No text starts with a null byte, so word vectors never pass for a truncated space.
  static final Envelope ENVELOPE = new Envelope("\0COHLSA\n", 1, "LSA space");

  private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

  // Part of the checksum that models pin, so it must never change.
  private static final String IMPORTED = "imported word vectors";

  private SpaceFile() {}

  /** Returns a new space with the checksum that its file will have. */
  static LsaSpace spaceOf(WordVectors vectors, String origin) {
    return new LsaSpace(vectors, origin, ENVELOPE.checksum(body(vectors, origin)));
  }

  static void write(Path file, WordVectors vectors, String origin) {
    ENVELOPE.write(file, body(vectors, origin));
  }

  static LsaSpace read(Path file, long maxBytes) {
    String source = file.toString();
    try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
        InputStream in = unzipped(raw)) {
      byte[] start = peek(in, ENVELOPE.headerBytes());
      return start.length == 0 || ENVELOPE.recognises(start)
          ? open(in, source, maxBytes)
          : spaceOf(WordVectorText.read(in, source, maxBytes), IMPORTED);
    } catch (EOFException e) {
      throw ENVELOPE.unreadable(source, new IOException("it is truncated. Copy it again", e));
    } catch (IOException e) {
      throw ENVELOPE.unreadable(source, e);
    }
  }

  static LsaSpace bundled(String name) {
    try (InputStream in = SpaceFile.class.getResourceAsStream(name + ".lsa")) {
      if (in == null) {
        throw new IOException(
            "it is missing. Keep the resources of coherence-core when you repackage it");
      }
      return open(in, name, Long.MAX_VALUE);
    } catch (IOException e) {
      throw ENVELOPE.unreadable(name, e);
    }
  }

  /** Reads our own format. */
  static LsaSpace open(InputStream in, String source, long maxBytes) {
    Envelope.Contents contents = ENVELOPE.open(in, source, maxBytes);
    BinaryReader body = new BinaryReader(contents.body(), "The LSA space " + source);
    String origin = body.readString();
    WordVectors vectors = WordVectors.read(body);
    body.expectEnd();
    return new LsaSpace(vectors, origin, contents.checksum());
  }

  private static byte[] body(WordVectors vectors, String origin) {
    return vectors.writeTo(new BinaryWriter().writeString(origin)).toByteArray();
  }

  private static InputStream unzipped(InputStream in) throws IOException {
    return Arrays.equals(peek(in, GZIP_MAGIC.length), GZIP_MAGIC)
        ? new BufferedInputStream(new GZIPInputStream(in))
        : in;
  }

  private static byte[] peek(InputStream in, int bytes) throws IOException {
    in.mark(bytes);
    byte[] start = in.readNBytes(bytes);
    in.reset();
    return start;
  }
}
