package org.textcoherence.verdict.checks;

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
        || text.blocks().stream().anyMatch(EmptyCheck::showsSomething)) {
      return Optional.empty();
    }
    String message =
        !text.lines().isEmpty()
            ? "The text has only symbols, and no words."
            : text.blocks().isEmpty() && !text.source().isBlank() && hasWords(text.source())
                ? "The text has only reasoning or a tool call, and no answer."
                : "The text is empty.";
    return Optional.of(Problem.of(kind(), 0, text.source().length(), message));
  }

  /** Code, such as a drawing or a pattern, needs no words. */
  private static boolean showsSomething(Block block) {
    if (CheckedText.isHtml(block)) {
      return hasWords(Jsoup.parse(block.text()).text());
    }
    return block.kind() == Block.Kind.NOT_PROSE
        && Fences.opens(block.text())
        && block.text().lines().anyMatch(line -> !line.isBlank() && !Fences.opens(line));
  }

  private static boolean isFence(Line line) {
    return !line.isProse() && Fences.opens(line.text());
  }

  private static boolean hasWords(String text) {
    return text.codePoints().anyMatch(Character::isLetterOrDigit);
  }
}
