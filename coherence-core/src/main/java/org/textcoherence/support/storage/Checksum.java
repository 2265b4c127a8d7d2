package org.textcoherence.support.storage;

import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit checksum: CRC-32 beside CRC-32C. It finds damage and tells files apart, but is no
 * signature. Unlike a digest, it runs at full speed in a JVM that has only just started.
 */
final class Checksum {
  private Checksum() {}

  static long of(byte[]... parts) {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    for (byte[] part : parts) {
      high.update(part);
      low.update(part);
    }
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  static String toHex(long checksum) {
    return HexFormat.of().toHexDigits(checksum);
  }
}
