package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A program that follows a release's manual keeps working. Each frozen page is compiled, and its
 * snippets and commands run in turn. If this fails, fix the code and not the page.
 *
 * <p>A page of the same name under {@code reader} comes first, and does what the prose leaves to
 * its reader, such as packing a plugin or calling a class.
 */
class ReleasedManualTest {
  /** What is not run, and why. A Java snippet among these must still compile. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          String.join(
              "|",
              // The benchmarks need the data folder.
              "coherence-bench/run",
              // CoreNLP's models and the language model are downloads.
              "\"corenlp\"|\"neural\"|--(model|features) neural",
              // Other programs: SVMlight, Maven, the screenshot's tools, and Spark, whose Python
              // job packaging/run runs.
              "^(svm_learn|mvn|chromium|pngquant|spark-submit) "));

  /** The pages of release-2 and their readers left imports to the user's editor. */
  private static final String IMPORTS =
      Stream.concat(
              Arrays.stream(Published.values()).flatMap(module -> module.exports().stream()),
              Stream.of(
                      "io",
                      "net",
                      "nio.charset",
                      "nio.file",
                      "time",
                      "util",
                      "util.concurrent",
                      "util.function",
                      "util.regex",
                      "util.stream")
                  .map("java."::concat))
          .map(name -> "import " + name + ".*;")
          .collect(Collectors.joining());

  private static final Pattern SHELL = Pattern.compile("(?ms)^```sh\n(.*?)^```");

  static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(Fixtures.RESOURCES)) {
      return files.filter(file -> file.getParent().endsWith("manual")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void compilesAndRuns(Path page, @TempDir Path folder) throws Exception {
    Path release = page.getParent().getParent();
    Path reader = release.resolve("reader").resolve(page.getFileName());
    String code = (Files.exists(reader) ? Files.readString(reader) : "") + Files.readString(page);
    Path classes = Files.createDirectory(folder.resolve("classes"));
    List<Snippet> snippets = Snippet.allIn(code, IMPORTS);
    assertThat(Snippet.compile(snippets, classes)).as("errors in %s", page).isEmpty();

    List<String> steps = new ArrayList<>();
    snippets.stream()
        .filter(snippet -> !LEFT_OUT.matcher(snippet.getCharContent(true)).find())
        .forEach(snippet -> snippet.program().ifPresent(steps::add));
    SHELL
        .matcher(code)
        .results()
        .flatMap(block -> block.group(1).replace("\\\n", "").lines())
        .filter(line -> !LEFT_OUT.matcher(line).find())
        .forEach(steps::add);
    if (!steps.isEmpty()) {
      new ReadersFiles(folder).write(release);
      ManualSteps.run(steps, folder, classes);
    }
  }
}
