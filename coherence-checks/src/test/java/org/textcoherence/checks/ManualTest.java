package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Pattern LINK_TO_A_FILE = Pattern.compile("]\\(([^)#:\\s]+)(?:#[^)]*)?\\)");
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

  @Test
  void aWrongSnippetIsReportedAtItsLine() throws IOException {
    String page =
        """
        ```java
        record Draft(String text) {}
        ```
        Then:
        ```java
        import java.math.BigDecimal;
        Coherence.create().score(new Draft(BigDecimal.ONE.toString()).text());
        Coherence.create().noSuchMethod();
        ```
        """;

    assertThat(Snippet.compile(Snippet.allIn(page), classes))
        .singleElement()
        .asString()
        .contains("line 8", "noSuchMethod");
  }
}
