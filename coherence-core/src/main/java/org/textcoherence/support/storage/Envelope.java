package org.textcoherence.support.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.textcoherence.api.ModelFileException;

/**
 * The frame around a file's body, which says what the file is and whether it is whole.
 *
 * <pre>
 * magic | format version (4) | body length (8) | header checksum (8) | body | checksum (8)
 * </pre>
 *
 * <p>The header has a checksum of its own, so that a damaged version or length is reported as
 * damage, and not as a newer or a truncated file.
 */
public final class Envelope {
  private static final int FIELD_BYTES = Integer.BYTES + 2 * Long.BYTES;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final byte[] magic;
  private final int version;
  private final String noun;

  /**
   * Describes one kind of file.
   *
   * @param magic the text with which each such file starts
   * @param version the format version to write, which is also the newest to read
   * @param noun what messages call the file, such as "model"
   */
  public Envelope(String magic, int version, String noun) {
    this.magic = magic.getBytes(UTF_8);
    this.version = version;
    this.noun = noun;
  }

  /** Returns the bytes of the file that holds the body. */
  public byte[] seal(byte[] body) {
    return ByteBuffer.allocate(headerBytes() + body.length + Long.BYTES)
        .put(header(version, body.length))
        .put(body)
        .putLong(checksum(version, body))
        .array();
  }

  /**
   * Writes the file. Any failure or interrupt leaves the old file as it was.
   *
   * @throws ModelFileException if the file cannot be written
   */
  public void write(Path file, byte[] body) {
    try {
      AtomicFile.write(file, seal(body));
    } catch (IOException e) {
      throw new ModelFileException(
          "Cannot write the " + noun + " to " + file + ": " + describe(e), e);
    }
  }

  /** Returns the checksum that {@link #open} reports for a file with this body. */
  public String checksum(byte[] body) {
    return HexFormat.of().toHexDigits(checksum(version, body));
  }

  /**
   * Reads a file to its end, and leaves the stream open.
   *
   * @param source what messages call this file
   * @param maxBytes the longest body to accept
   * @throws ModelFileException if the stream fails, or the file is of another kind, truncated,
   *     altered, too new or too large
   */
  public Contents open(InputStream in, String source, long maxBytes) {
    try {
      return read(in, source, Math.min(maxBytes, LARGEST_ARRAY));
    } catch (IOException e) {
      throw unreadable(source, e);
    }
  }

  /** Returns the exception for a file that the file system would not give. */
  public ModelFileException unreadable(String source, IOException cause) {
    return new ModelFileException(
        "Cannot read the " + noun + " " + source + ": " + describe(cause), cause);
  }

  /** Returns how many bytes {@link #recognises} looks at. */
  public int headerBytes() {
    return magic.length + FIELD_BYTES;
  }

  /** Returns whether a file that starts so is of this kind, even if truncated or damaged. */
  public boolean recognises(byte[] start) {
    int shared = Math.min(start.length, magic.length);
    return (shared > 0 && Arrays.equals(start, 0, shared, magic, 0, shared))
        || (start.length >= headerBytes() && hasSoundFields(start));
  }

  private Contents read(InputStream in, String source, long maxBytes) throws IOException {
    byte[] header = in.readNBytes(headerBytes());
    checkHeader(header, source);
    int fileVersion = versionIn(header);
    long length = lengthIn(header);
    if (fileVersion > version) {
      throw refusal(
          source,
          "is too new: it has format version "
              + fileVersion
              + " and this release reads up to "
              + version
              + ". Upgrade Coherence");
    }
    if (length > maxBytes) {
      throw refusal(
          source,
          "is too large: it declares "
              + length
              + " bytes and the limit is "
              + maxBytes
              + ". Raise the limit if you trust the file");
    }
    // readNBytes grows with the bytes that arrive, whatever length the file declares.
    byte[] body = in.readNBytes((int) length);
    byte[] trailer = in.readNBytes(Long.BYTES);
    if (trailer.length < Long.BYTES) {
      throw truncated(source, (long) header.length + body.length + trailer.length);
    }
    long checksum = checksum(fileVersion, body);
    if (ByteBuffer.wrap(trailer).getLong() != checksum) {
      throw altered(source, "its checksum does not match");
    }
    if (in.read() >= 0) {
      throw altered(source, "bytes follow its checksum");
    }
    return new Contents(fileVersion, body, HexFormat.of().toHexDigits(checksum));
  }

  private void checkHeader(byte[] header, String source) {
    if (!recognises(header)) {
      String why = header.length == 0 ? "it is empty" : "it does not start like one";
      throw new ModelFileException(
          source + " is not a Coherence " + noun + " file: " + why + ". Check the path");
    }
    if (header.length < headerBytes()) {
      throw truncated(source, header.length);
    }
    if (versionIn(header) < 1
        || lengthIn(header) < 0
        || !Arrays.equals(header, header(versionIn(header), lengthIn(header)))) {
      throw altered(source, "its header's checksum does not match");
    }
  }

  private boolean hasSoundFields(byte[] start) {
    byte[] sound = header(versionIn(start), lengthIn(start));
    return Arrays.equals(start, magic.length, sound.length, sound, magic.length, sound.length);
  }

  private int versionIn(byte[] header) {
    return ByteBuffer.wrap(header).getInt(magic.length);
  }

  private long lengthIn(byte[] header) {
    return ByteBuffer.wrap(header).getLong(magic.length + Integer.BYTES);
  }

  private byte[] header(int fileVersion, long length) {
    byte[] fields = new BinaryWriter().writeInt(fileVersion).writeLong(length).toByteArray();
    return ByteBuffer.allocate(headerBytes())
        .put(magic)
        .put(fields)
        .putLong(crc(magic, fields))
        .array();
  }

  private long checksum(int fileVersion, byte[] body) {
    return crc(header(fileVersion, body.length), body);
  }

  private ModelFileException truncated(String source, long bytes) {
    return refusal(
        source, "is truncated: it ends after " + bytes + " bytes. Copy or download it again");
  }

  private ModelFileException altered(String source, String evidence) {
    return refusal(source, "was altered or damaged: " + evidence + ". Restore it from a good copy");
  }

  private ModelFileException refusal(String source, String problem) {
    return new ModelFileException("The " + noun + " " + source + " " + problem);
  }

  /**
   * CRC-32 beside CRC-32C. It finds damage and tells files apart, but is no signature. Unlike a
   * digest, it runs at full speed in a JVM that has only just started.
   */
  private static long crc(byte[]... parts) {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    for (byte[] part : parts) {
      high.update(part);
      low.update(part);
    }
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  /** The JDK's own message is often just the path. */
  private static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder. Check the path";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (failure instanceof ClosedByInterruptException) {
      return "the thread was interrupted";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return reason == null ? failure.toString() : reason;
  }

  /** What a sound file holds: its format version, its body, and its checksum in hexadecimal. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  public record Contents(int version, byte[] body, String checksum) {}
}
