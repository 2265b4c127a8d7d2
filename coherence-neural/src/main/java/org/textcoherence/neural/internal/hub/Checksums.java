package org.textcoherence.neural.internal.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The checksums by which the hub names its files, in hexadecimal. */
public final class Checksums {
  private static final int SHA_1_DIGITS = 40;

  private Checksums() {}

  /** Returns the checksum that a large file has. */
  public static String sha256(Path file) throws IOException {
    return digest("SHA-256", "", file);
  }

  /** A small file has Git's name for it instead or, on some mirrors, its plain SHA-1. */
  static boolean matches(Path file, String checksum) throws IOException {
    return checksum.length() == SHA_1_DIGITS
        ? checksum.equals(digest("SHA-1", "blob " + Files.size(file) + "\0", file))
            || checksum.equals(digest("SHA-1", "", file))
        : checksum.equals(sha256(file));
  }

  private static String digest(String algorithm, String header, Path file) throws IOException {
    try {
      MessageDigest digest = MessageDigest.getInstance(algorithm);
      digest.update(header.getBytes(US_ASCII));
      Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has " + algorithm, e);
    }
  }
}
