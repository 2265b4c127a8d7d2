package org.textcoherence.bench.forms;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.textcoherence.text.Text;

/** A way to dress paragraphs that changes none of their words. All but HTML come as plain text. */
enum TextForm {
  HEADINGS,
  CODE_AND_TABLE,
  EMOJI,
  CITATIONS,
  SOFT_HYPHENS,
  LINE_END_HYPHENS,
  PAGE_NUMBERS,
  DOUBLE_SPACING,
  COLOUR_CODES,
  HTML;

  private static final int MARGIN = 72;
  private static final int LINES_PER_PAGE = 7;
  private static final String BLOCKS =
      """


      ```python
      total = sum(rows)  # Add them. Then print.
      print(total)
      ```

      | Year | Count |
      |---|---|
      | 2018 | Many. |""";

  Text of(List<String> paragraphs) {
    String dressed = dress(paragraphs);
    return this == HTML ? Text.ofHtml(dressed) : Text.of(dressed);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private String dress(List<String> all) {
    String clean = String.join("\n\n", all);
    return switch (this) {
      case HEADINGS -> each(all, i -> (i % 2 == 0 ? "## Key details\n\n" : "") + all.get(i));
      case CODE_AND_TABLE -> each(all, i -> all.get(i) + (i == 0 ? BLOCKS : ""));
      case EMOJI -> each(all, i -> all.get(i) + (i % 2 == 0 ? " 🔥" : " 👍🏽🎉"));
      case CITATIONS -> clean.replaceAll("(?<=\\p{Ll}{4}\\.\"?)(?=\\s+\\p{Lu}|\\z)", "[2][3]");
      case SOFT_HYPHENS ->
          clean.replaceAll("(?<=\\p{L}{2}[aeiou])(?=[^\\Waeiou]\\p{L}{2})", "\u00AD");
      case LINE_END_HYPHENS -> each(all, i -> String.join("\n", wrap(all.get(i), true)));
      case PAGE_NUMBERS -> paginate(each(all, i -> String.join("\n", wrap(all.get(i), false))));
      case DOUBLE_SPACING -> each(all, i -> String.join("\n\n", wrap(all.get(i), false)));
      case COLOUR_CODES -> each(all, i -> "\u001B[1;3" + i % 8 + "m" + all.get(i) + "\u001B[0m");
      case HTML ->
          "<!DOCTYPE html><title>News</title><script>var a = 'No. Never.';</script>"
              + "<nav><a href=/>Home</a></nav><h1>Today</h1>"
              + each(all, i -> "<p>" + link(all.get(i)) + "<sup><a href=#n>1</a></sup></p>")
              + "<footer>All rights reserved.</footer>";
    };
  }

  private static String each(List<String> paragraphs, IntFunction<String> dress) {
    return IntStream.range(0, paragraphs.size()).mapToObj(dress).collect(joining("\n\n"));
  }

  private static String link(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("\"", "&quot;")
        .replaceAll("\\p{Lu}\\p{Ll}{6,}", "<a href=\"/wiki/$0\">$0</a>");
  }

  private static List<String> wrap(String paragraph, boolean hyphenate) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : Splitter.onPattern("\\s+").split(paragraph)) {
      if (line.isEmpty() || line.length() + 1 + word.length() <= MARGIN) {
        line = line.isEmpty() ? word : line + " " + word;
      } else {
        int cut = hyphenate && word.matches("\\p{L}{7,}") ? 3 : 0;
        lines.add(cut == 0 ? line : line + " " + word.substring(0, cut) + "-");
        line = word.substring(cut);
      }
    }
    lines.add(line);
    return lines;
  }

  private static String paginate(String text) {
    List<List<String>> pages = Lists.partition(text.lines().toList(), LINES_PER_PAGE);
    return IntStream.range(0, pages.size())
        .mapToObj(page -> String.join("\n", pages.get(page)) + "\n\n" + (page + 1) + "\n\n\f")
        .collect(joining());
  }
}
