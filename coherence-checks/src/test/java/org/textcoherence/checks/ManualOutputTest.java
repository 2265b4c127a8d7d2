package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A {@code text} block that directly follows a block of Java or shell is what that block prints.
 * With {@code -Dmanual.refresh=true}, the test writes the present output into the pages.
 */
class ManualOutputTest {
  private static final String LINES = "((?:(?!```).*\n)*+)";
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^```(java|sh)\n" + LINES + "```\n\n```text\n" + LINES + "```");
  private static final Pattern RESOURCE =
      Pattern.compile("(?m)^`src/main/resources/(\\S+)`:\n\n```\n" + LINES + "```");

  /** These need the data folder or a download. */
  private static final Pattern LEFT_OUT = Pattern.compile("DATA|neural|corenlp");

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (Path page : ManualTest.pages()) {
      if (EXAMPLE.matcher(Files.readString(page)).find()) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesPrintWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
    String markdown = Files.readString(page);
    Path classes = build(markdown, folder);

    StringBuilder present = new StringBuilder();
    int copied = 0;
    for (Matcher example = EXAMPLE.matcher(markdown); example.find(); ) {
      if (!LEFT_OUT.matcher(example.group(2)).find()) {
        String printed = ManualSteps.run(steps(example, markdown), folder, classes);
        present.append(markdown, copied, example.start(3));
        present.append(printed.stripTrailing().replaceAll(" *\\R", "\n")).append('\n');
        copied = example.end(3);
      }
    }
    present.append(markdown.substring(copied));

    if (Boolean.getBoolean("manual.refresh")) {
      Files.writeString(page, present);
    }
    assertThat(page)
        .as("%s; renew it with -Dmanual.refresh=true", page)
        .hasContent(present.toString());
  }

  /** Gives the folder the samples, and puts a page's plugin on the class path. */
  private static Path build(String markdown, Path folder) throws IOException {
    PathUtils.copyDirectory(Published.ROOT.resolve("samples"), folder.resolve("samples"));
    Path classes = Files.createDirectories(folder.resolve("target/classes"));
    assertThat(Snippet.compile(Snippet.allIn(markdown), classes)).isEmpty();
    for (MatchResult resource : RESOURCE.matcher(markdown).results().toList()) {
      Path file = classes.resolve(resource.group(1));
      PathUtils.createParentDirectories(file);
      Files.writeString(file, resource.group(2));
    }
    return classes;
  }

  private static List<String> steps(MatchResult example, String markdown) {
    return example.group(1).equals("java")
        ? List.of(Snippet.programAt(Snippet.lineAt(markdown, example.start(2))))
        : example.group(2).replace("\\\n", "").lines().toList();
  }
}
