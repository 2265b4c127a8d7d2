package org.textcoherence.lsa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.lsa.Samples.GLOVE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.testkit.fuzz.Fuzzer;

class LsaSpaceFuzzTest {
  @TempDir Path folder;

  @Test
  void anyFileIsRefusedOrUsable() throws IOException {
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(gzipped)) {
      out.write(GLOVE.getBytes(UTF_8));
    }
    Path file = folder.resolve("mutant");
    Fuzzer.ofBytes(savedSpace(), gzipped.toByteArray(), GLOVE.getBytes(UTF_8))
        .run(bytes -> use(LsaSpace.load(Files.write(file, bytes))));
  }

  @Test
  void anyTextIsRefusedOrUsable() {
    Fuzzer.ofText(GLOVE, "4 2\n" + GLOVE)
        .run(
            text -> {
              ByteArrayInputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
              use(SpaceFile.spaceOf(WordVectorText.read(in, "mutant", 1 << 20), "text"));
            });
  }

  /** A mutant gets a sound checksum here, or the envelope would stop them all. */
  @Test
  void anyBodyIsRefusedOrUsable() throws IOException {
    byte[] body = SpaceFile.ENVELOPE.open(new ByteArrayInputStream(savedSpace()), "", 999).body();
    Fuzzer.ofBytes(body)
        .run(
            bytes ->
                use(
                    SpaceFile.open(
                        new ByteArrayInputStream(SpaceFile.ENVELOPE.seal(bytes)), "", 999)));
  }

  private byte[] savedSpace() throws IOException {
    Path file = folder.resolve("sound");
    Samples.petsAndBanks().build().save(file);
    return Files.readAllBytes(file);
  }

  private static void use(LsaSpace space) {
    assertThat(space.indexOf("cat")).isBetween(-1, space.size() - 1);
    space
        .vector(Samples.sentence("cat bank east north"))
        .ifPresent(vector -> assertThat(vector.cosine(vector)).isBetween(0.999, 1.0));
  }
}
