package org.textcoherence.judging.checks;

import java.util.Optional;
import org.jsoup.Jsoup;
import org.textcoherence.text.Block;
import org.textcoherence.verdict.Problem;

/** A text that says nothing: blank, only symbols, or only reasoning and tool calls. */
final class EmptyCheck implements Check {
  @Override
  public String kind() {
    return "empty";
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    if (text.lines().stream().anyMatch(line -> !isFence(line) && hasWords(line.text()))
        || text.blocks().stream().anyMatch(block -> showsSomething(block, text.isHtml()))) {
      return Optional.empty();
    }
    String message =
        !text.lines().isEmpty()
            ? "The text has only symbols, and no words."
            : text.isHtml()
                ? "The page has no main text."
                : text.blocks().isEmpty() && hasWords(text.source())
                    ? "The text has only reasoning or a tool call, and no answer."
                    : "The text is empty.";
    return Optional.of(Problem.of(kind(), 0, text.source().length(), message));
  }

  /** Code, such as a drawing or a tag, needs no words. Of a page, tables and code count. */
  private static boolean showsSomething(Block block, boolean ofPage) {
    if (block.kind() != Block.Kind.NOT_PROSE) {
      return false;
    }
    if (ofPage) {
      return hasWords(Jsoup.parse(block.text()).select("table, pre").text());
    }
    return Fences.opens(block.text())
        ? block.text().lines().anyMatch(line -> !line.isBlank() && !Fences.opens(line))
        : hasWords(block.text());
  }

  private static boolean isFence(Line line) {
    return !line.isProse() && Fences.opens(line.text());
  }

  private static boolean hasWords(String text) {
    return text.codePoints().anyMatch(Character::isLetterOrDigit);
  }
}
