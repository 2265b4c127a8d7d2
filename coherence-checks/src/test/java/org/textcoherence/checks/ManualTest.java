package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Pattern LINK_TO_A_FILE = Pattern.compile("]\\(([^)#:\\s]+)(?:#[^)]*)?\\)");
  private static final Pattern LINK_TO_A_HEADING = Pattern.compile("]\\(([^)#:\\s]*)#([^)]*)\\)");
  private static final Pattern CODE = Pattern.compile("(?s)```.*?```|`[^`\n]*`");

  @TempDir Path classes;

  static List<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(Published.ROOT);
        Stream<Path> docs = Files.walk(Published.ROOT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void javaSnippetsCompile(Path page) throws IOException {
    assertThat(Snippet.compile(Snippet.allIn(Files.readString(page)), classes))
        .as("errors in %s", page)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    String prose = CODE.matcher(Files.readString(page)).replaceAll("");

    assertThat(LINK_TO_A_FILE.matcher(prose).results().map(link -> link.group(1)))
        .as("broken links in %s", page)
        .allMatch(target -> Files.exists(page.resolveSibling(target)));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToHeadings(Path page) throws IOException {
    String prose = CODE.matcher(Files.readString(page)).replaceAll("");

    for (MatchResult link : LINK_TO_A_HEADING.matcher(prose).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(anchorsIn(target)).as("%s in %s", link.group(), page).contains(link.group(2));
    }
  }

  private static List<String> anchorsIn(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .toList();
  }

  @Test
  void aSnippetGetsNoImportThatItDoesNotShow() throws IOException {
    assertThat(Snippet.compile(Snippet.allIn("```java\nList.of(1).size();\n```\n"), classes))
        .singleElement()
        .asString()
        .contains("List");
  }

  @Test
  void aWrongSnippetIsReportedAtItsLine() throws IOException {
    String page =
        """
        ```java
        record Draft(String text) {}
        ```
        Then:
        ```java
        import org.textcoherence.Coherence;
        Coherence.create().score(new Draft("Yes.").text());
        Coherence.create().noSuchMethod();
        ```
        """;

    assertThat(Snippet.compile(Snippet.allIn(page), classes))
        .singleElement()
        .asString()
        .contains("line 8", "noSuchMethod");
  }
}
