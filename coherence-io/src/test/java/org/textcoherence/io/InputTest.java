package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;

class InputTest {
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

  @ParameterizedTest
  @ValueSource(
      strings = {"node_modules", "node_modules/", "**/node_modules/**", "web/node*", "b.*"})
  void aGlobLeavesOutFilesAndFoldersAtAnyDepth(String glob) throws IOException {
    Files.createDirectories(folder.resolve("web/node_modules/x"));
    Files.writeString(folder.resolve("web/node_modules/x/b.md"), "B.");
    Files.writeString(folder.resolve("web/a.mdx"), "A.");
    assertThat(read(Input.of(folder).withExcluded(glob))).containsExactly("/web/a.mdx=A.");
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
    Input sources = sources("-").rereadable();
    assertThat(read(sources)).containsExactly("stdin=Piped.").isEqualTo(read(sources));
  }

  @Test
  void aCorpusHasTheLabelsOfItsRecords() throws IOException {
    Path file = Files.writeString(folder.resolve("r.csv"), "text,group,rating\nA.,g,2");
    Corpus corpus = Input.of(folder).corpus();
    assertThat(corpus.name()).isEqualTo("r.csv");
    try (Stream<Example> examples = corpus.examples()) {
      assertThat(examples)
          .map(e -> e.group().orElseThrow() + e.rating().orElseThrow())
          .containsExactly("g2.0");
    }
    assertThat(Input.of(folder).includes(file)).isTrue();
  }

  @Test
  void jsonInATextFileDrawsAWarning() throws IOException {
    read(sources(Files.writeString(folder.resolve("a.txt"), "{\"text\": \"A.\"}").toString()));
    assertThat(warnings).singleElement().asString().contains("a.txt", "--input-format jsonl");
  }

  @Test
  void tagsInARecordDrawOneWarningUnlessTheMarkupIsNamed() throws IOException {
    Input input =
        sources(Files.writeString(folder.resolve("a.csv"), "text\n<p>A.</p>\nB.<br>").toString());
    read(input.withMarkup(Markup.PLAIN));
    assertThat(warnings).isEmpty();
    read(input);
    assertThat(warnings).singleElement().asString().contains("--markup html");
  }

  private Input sources(String... names) {
    return Input.ofArguments(List.of(names), new ByteArrayInputStream("Piped.".getBytes(UTF_8)))
        .withWarnings(warnings::add);
  }

  private List<String> read(Input sources) {
    return Reading.describe(Reading.entries(sources)).stream()
        .map(entry -> entry.replace(folder.toString(), "").replace(File.separatorChar, '/'))
        .toList();
  }
}
