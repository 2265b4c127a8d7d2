package org.textcoherence.verdict.checks;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.textcoherence.text.Block;
import org.textcoherence.verdict.Problem;
import org.textcoherence.wording.Wording;

/** A text that breaks off: in a sentence, a fence, a table or JSON. */
final class CutOffCheck implements Check {
  private static final Pattern JSON_OPENING =
      Pattern.compile(
          "\\s*+(?:\\[\\s*+){0,9}+(?:\\{\\s*+\"|(?<=\\[)\\s*+\")|\\s*+\\[\\s*+[\"\\d]{1,9}+,");
  private static final CharMatcher BAR = CharMatcher.is('|');

  @Override
  public String kind() {
    return "cut-off";
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    if (text.lines().isEmpty()) {
      return Optional.empty();
    }
    Line last = Iterables.getLast(text.lines());
    return where(text)
        .map(
            place ->
                Problem.of(
                    kind(),
                    last.start(),
                    last.end(),
                    "The text breaks off "
                        + place
                        + ", after "
                        + Wording.quoteEnd(last.text())
                        + "."));
  }

  private static Optional<String> where(CheckedText text) {
    Block last = Iterables.getLast(text.blocks(), null);
    if (last != null && last.kind() == Block.Kind.NOT_PROSE && Fences.opens(last.text())) {
      return onlyIf(Fences.isLeftOpen(last.text()), "inside a block of code");
    }
    if (last != null && last.kind() == Block.Kind.NOT_PROSE && hasShortLastRow(last.text())) {
      return Optional.of("inside a table");
    }
    Optional<Line> json =
        text.lines().stream().filter(line -> line.isProse() && opensJson(text, line)).findFirst();
    if (json.isPresent()) {
      if (isUnbalanced(
          text.source().substring(json.get().start(), Iterables.getLast(text.lines()).end()))) {
        return Optional.of("inside JSON");
      }
    }
    return onlyIf(
        EndingFeatures.of(text).filter(Classifier.CUT_OFF::accepts).isPresent(), "in mid-sentence");
  }

  private static boolean opensJson(CheckedText text, Line line) {
    return !text.source().isEmpty()
        && JSON_OPENING
            .matcher(text.source())
            .region(line.start(), text.source().length())
            .lookingAt();
  }

  /** Returns whether the value that opens the text never closes. */
  private static boolean isUnbalanced(String json) {
    int depth = 0;
    boolean inString = false;
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (inString) {
        i += c == '\\' ? 1 : 0;
        inString = c != '"';
      } else if (c == '"') {
        inString = true;
      } else if (c == '{' || c == '[') {
        depth++;
      } else if ((c == '}' || c == ']') && --depth == 0 && !startsValue(json, i + 1)) {
        return false;
      }
    }
    return true;
  }

  /** In JSON lines, another value follows. */
  private static boolean startsValue(String json, int offset) {
    int next = CharMatcher.whitespace().negate().indexIn(json, offset);
    return next >= 0 && json.charAt(next) == '{';
  }

  /** The last row lacks the closing bar that the one above has, or cells of an unframed table. */
  private static boolean hasShortLastRow(String block) {
    List<String> rows = block.lines().map(String::strip).toList();
    if (rows.size() < 2 || BAR.matchesNoneOf(rows.get(0))) {
      return false;
    }
    String above = rows.get(rows.size() - 2);
    String last = rows.get(rows.size() - 1);
    boolean fewerCells = BAR.countIn(last) < Math.min(BAR.countIn(above), BAR.countIn(rows.get(0)));
    return fewerCells && BAR.matchesAnyOf(last);
  }

  private static Optional<String> onlyIf(boolean holds, String place) {
    return holds ? Optional.of(place) : Optional.empty();
  }
}
