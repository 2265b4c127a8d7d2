package org.textcoherence.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void aFolderGivesItsKnownFilesByName() throws IOException {
    Files.createDirectories(folder.resolve("b/.git"));
    Files.writeString(folder.resolve("c.MD"), "C.");
    Files.write(folder.resolve("b/b.TXT.GZ"), Reading.gzip("B.".getBytes(UTF_8)));
    Files.writeString(folder.resolve("a.txt"), "A.");
    Files.writeString(folder.resolve("b/.git/x.txt"), "Hidden.");
    Files.writeString(folder.resolve("~$a.txt"), "Lock.");
    Files.writeString(folder.resolve("scan.pdf"), "%PDF-");
    Files.createSymbolicLink(folder.resolve("b/loop"), folder);
    assertThat(read(sources(folder.toString())))
        .containsExactly("/a.txt=A.", "/b/b.TXT.GZ=B.", "/c.MD=C.");
    assertThat(warnings).singleElement().asString().contains("scan.pdf");
  }

  @Test
  void whatIsMissingFailsAndTheRestIsRead() {
    assertThat(read(sources(folder.toString(), folder + "/no.txt", "-")))
        .satisfiesExactly(
            first -> assertThat(first).contains("the folder holds no"),
            second -> assertThat(second).contains("no such file"),
            third -> assertThat(third).isEqualTo("stdin=Piped."));
  }

  @Test
  void aPipeCanBeMadeRereadable() throws IOException {
    Sources sources = sources("-").rereadable();
    assertThat(read(sources)).containsExactly("stdin=Piped.").isEqualTo(read(sources));
  }

  private Sources sources(String... names) {
    return Sources.of(
        List.of(names), new ByteArrayInputStream("Piped.".getBytes(UTF_8)), warnings::add);
  }

  private List<String> read(Sources sources) {
    return Reading.describe(Lists.newArrayList(sources.read(Reading.DEFAULTS))).stream()
        .map(entry -> entry.replace(folder.toString(), "").replace(File.separatorChar, '/'))
        .toList();
  }
}
