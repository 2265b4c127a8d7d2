package org.textcoherence.lsa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.textcoherence.lsa.Samples.GLOVE;
import static org.textcoherence.lsa.Samples.cosine;
import static org.textcoherence.lsa.Samples.load;
import static org.textcoherence.lsa.Samples.sentence;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Token;

class LsaSpaceTest {
  @TempDir Path folder;

  @Test
  void aSentenceIsTheMeanOfItsKnownWords() throws IOException {
    LsaSpace space = load(folder, GLOVE);
    assertThat(cosine(space, "East east north ?", "northeast")).isCloseTo(1, within(1e-6));
    assertThat(cosine(space, "east", "west")).isEqualTo(-1);
    assertThat(space.vector(sentence("south"))).isEmpty();
    assertThat(space.vector(sentence("east west"))).isEmpty();

    double[] weighted = space.weightedVector(sentence("east north")).orElseThrow().toArray();
    assertThat(weighted[1] / weighted[0]).isCloseTo(2 * (2.0 / 32) / (1.0 / 31), within(1e-6));
  }

  @Test
  void looksUpTheLemmaAndThenTheForm() throws IOException {
    LsaSpace space = load(folder, GLOVE);
    assertThat(space.indexOf(Token.builder("West", 0, 4).lemma("North").build())).isEqualTo(1);
    assertThat(space.indexOf(Token.builder("West", 0, 4).lemma("wes").build())).isEqualTo(2);
    assertThat(space.indexOf("nort")).isEqualTo(-1);
  }

  @Test
  void everyFormOfAFileGivesOneSpace() throws IOException {
    // Models pin this checksum, so it holds in every release.
    String checksum = "4b7768676439620b";
    assertThat(load(folder, GLOVE).checksum()).isEqualTo(checksum);
    assertThat(load(folder, "4 2\n" + GLOVE.replace("\n", " \r\n")).checksum()).isEqualTo(checksum);
    String untidy =
        GLOVE.replace("east 1", "\uFEFFEast\t1")
            + "\neast 5 5\n, 1 1\nat home 1 1\nroute 66 0.5 0.5\nnil 0 0";
    assertThat(load(folder, untidy).checksum()).isEqualTo(checksum);
    assertThat(LsaSpace.load(gzipped(GLOVE)).checksum()).isEqualTo(checksum);

    load(folder, GLOVE).save(folder.resolve("saved.lsa"));
    LsaSpace saved = LsaSpace.load(folder.resolve("saved.lsa"));
    assertThat(saved.checksum()).isEqualTo(checksum);
    assertThat(cosine(saved, "east", "northeast")).isCloseTo(Math.sqrt(0.5), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "a 1 2|b 1, 'line 2: the vector has 1 numbers, and not 2'",
    "a 1 2|b 1 2 3, 'line 2: the vector has 3 numbers, and not 2'",
    "2 3|a 1 2, 'line 2: the vector has 2 numbers, and not 3'",
    "3 2|a 1 2, declares 3 vectors and the file has 1",
    "a 1 2||b NaN 2, 'line 3: ''NaN'' is not a number'",
    "a 1e99 2, is not a number",
    "Some plain prose, word2vec or GloVe",
    "1 999999999, 1 to 4096 numbers",
    "a 0 0, no word with a vector"
  })
  void namesTheFaultInATextFile(String lines, String cause) {
    assertThatThrownBy(() -> load(folder, lines.replace("|", "\r\n")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("vectors.txt", cause);
  }

  @Test
  void refusesBinaryVectorsAndEndlessLines() {
    assertThatThrownBy(() -> load(folder, "1 2\nthe \0\0\0?")).hasMessageContaining("binary");
    assertThatThrownBy(() -> load(folder, "a 1\nb" + " 1".repeat(200_000)))
        .hasMessageContaining("line 2: the line is longer");
  }

  @Test
  void refusesWordsThatWouldClogTheIndex() {
    // "an" and "c0" have one hash code.
    String colliding =
        IntStream.range(2048, 4096)
            .mapToObj(i -> Integer.toBinaryString(i).replace("0", "an").replace("1", "c0") + " 1\n")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> load(folder, colliding))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("hash code");
  }

  @Test
  void keepsTheFirstVectorsThatFitTheLimit() throws IOException {
    assertThat(LsaSpace.load(gzipped(GLOVE), 250).size()).isEqualTo(2);
  }

  @Test
  void namesTheFaultInASavedFile() throws IOException {
    Path file = folder.resolve("my.lsa");
    assertRefused(file, "no such file");
    Samples.petsAndBanks().build().save(file);
    assertThatThrownBy(() -> LsaSpace.load(file, 50)).hasMessageContaining("too large");
    byte[] bytes = Files.readAllBytes(file);
    assertRefused(Files.write(file, Arrays.copyOf(bytes, 3)), "truncated");
    assertRefused(Files.write(file, Arrays.copyOf(bytes, bytes.length - 20)), "truncated");
    bytes[50]++;
    assertRefused(Files.write(file, bytes), "altered");
    assertRefused(Files.write(file, new byte[0]), "empty");
    assertRefused(
        Files.write(file, Arrays.copyOf(Files.readAllBytes(gzipped(GLOVE)), 30)), "truncated");
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> LsaSpace.load(file))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("my.lsa", cause);
  }

  private Path gzipped(String text) throws IOException {
    Path file = folder.resolve("vectors.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }
}
