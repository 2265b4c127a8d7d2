package org.textcoherence.support.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.api.ModelFileException;

class EnvelopeTest {
  private static final Envelope ENVELOPE = new Envelope("SAMPLE", 2, "model");
  private static final byte[] BODY = "some weights".getBytes(UTF_8);
  private static final byte[] FILE = ENVELOPE.seal(BODY);

  @TempDir Path folder;

  @Test
  void opensItsOwnAndOlderVersions() {
    assertThat(open(FILE).body()).isEqualTo(BODY);
    assertThat(open(FILE).checksum()).isEqualTo(ENVELOPE.checksum(BODY)).matches("[0-9a-f]{16}");
    assertThat(open(new Envelope("SAMPLE", 1, "model").seal(BODY)).version()).isEqualTo(1);
  }

  @Test
  void everyCutIsTruncation() {
    for (int length = 1; length < FILE.length; length++) {
      assertRefused(Arrays.copyOf(FILE, length), "is truncated");
    }
  }

  @Test
  void everyFlippedBitOrExtraByteIsAlteration() {
    for (int bit = 0; bit < FILE.length * 8; bit++) {
      byte[] flipped = FILE.clone();
      flipped[bit / 8] ^= (byte) (1 << bit % 8);
      assertRefused(flipped, "was altered");
    }
    assertRefused(Arrays.copyOf(FILE, FILE.length + 1), "was altered");
  }

  @Test
  void otherFaultsHaveTheirOwnMessages() {
    assertRefused(new byte[0], "it is empty");
    assertRefused(new Envelope("OTHERS", 2, "space").seal(BODY), "not a Coherence model file");
    assertRefused(new Envelope("SAMPLE", 3, "model").seal(BODY), "too new");
    assertRefused(ENVELOPE.seal(new byte[101]), "the limit is 100");
  }

  @Test
  void anInterruptedWriteLeavesTheOldFileAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("m"), "old");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> ENVELOPE.write(file, BODY)).hasMessageContaining("interrupted");
    } finally {
      Thread.interrupted();
    }
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("m");
  }

  @Test
  void aPathThatCannotBeAFileIsNamed() {
    assertThatThrownBy(() -> ENVELOPE.write(folder, BODY)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> ENVELOPE.write(folder.resolve("no/m"), BODY))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContaining("no such file or folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writingKeepsLinksAndPermissions() throws IOException {
    Path file = folder.resolve("m");
    ENVELOPE.write(file, new byte[0]);
    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));

    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    ENVELOPE.write(link, BODY);
    assertThat(link).isSymbolicLink();
    assertThat(file).hasBinaryContent(FILE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  private static Envelope.Contents open(byte[] file) {
    return ENVELOPE.open(new ByteArrayInputStream(file), "my.model", 100);
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> open(file))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("my.model", cause);
  }
}
