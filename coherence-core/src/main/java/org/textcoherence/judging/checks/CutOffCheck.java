package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.support.Excerpts;
import org.textcoherence.text.Block;
import org.textcoherence.verdict.Problem;

/** A text that breaks off: in a sentence, a fence, a table or JSON. */
final class CutOffCheck implements Check {
  private static final Pattern JSON_OPENING =
      Pattern.compile(
          "\\h*+(?:(?:\\[\\s*+){0,9}+\\{\\s*+\"|(?:\\[\\s*+){1,9}+(?:\"[^\"\\n]{0,200}+\"|-?[\\d.]{1,20}+),)");
  private static final Pattern TABLE_RULE =
      Pattern.compile("(?m)^[\\h>]*+(?=[|:\\h]*+-)[-|:\\h]++$");
  private static final Pattern ANNOUNCEMENT = Pattern.compile("(?:\\h[^\\s:]++){3}(?<=[a-z]):\\z");
  private static final Pattern LAST_NUMBER = Pattern.compile("\\n\\h*+(\\d{1,3})([.)])\\z");
  private static final int LONGEST_ENDING = 200;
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
    Line last = text.lastLine();
    String after = ", after " + Excerpts.quoteEnd(last.text()) + ".";
    return where(text, last)
        .map(
            place ->
                Problem.of(
                    kind(), last.start(), last.end(), "The text breaks off " + place + after));
  }

  private static Optional<String> where(CheckedText text, Line last) {
    String block =
        last.isProse() || text.blocks().isEmpty()
            ? ""
            : text.blocks().get(text.blocks().size() - 1).text();
    if (Fences.opens(block)) {
      return Optional.of("inside a block of code").filter(unused -> Fences.isLeftOpen(block));
    } else if (hasShortLastRow(block)) {
      return Optional.of("inside a table");
    } else if ((!last.endsInStop() || last.text().endsWith("\""))
        && leavesJsonOpen(text, last.end())) {
      return Optional.of("inside JSON");
    }
    String source = text.source().stripTrailing();
    String ending = source.substring(Math.max(0, source.length() - LONGEST_ENDING));
    if (endsInNextNumber(source, ending)) {
      return Optional.of("inside a list");
    } else if (text.isReply() && last.isProse() && ANNOUNCEMENT.matcher(ending).find()) {
      // A page may end so, as it announces a form or a picture that its text lacks.
      return Optional.of("before what it announces");
    }
    return EndingFeatures.of(text)
        .filter(Classifier.CUT_OFF::accepts)
        .map(unused -> "in mid-sentence");
  }

  /** The last line is only a number, and an earlier item has the one before it. */
  private static boolean endsInNextNumber(String source, String ending) {
    Matcher last = LAST_NUMBER.matcher(ending);
    if (!last.find()) {
      return false;
    }
    String before = (Integer.parseInt(last.group(1)) - 1) + last.group(2) + " ";
    return source.lines().anyMatch(line -> line.strip().startsWith(before));
  }

  /** The last row has fewer bars than both the first and the one above. */
  private static boolean hasShortLastRow(String block) {
    int[] bars = block.lines().mapToInt(BAR::countIn).toArray();
    int last = bars.length - 1;
    return last > 0
        && TABLE_RULE.matcher(block).find()
        && bars[last] > 0
        && bars[last] < Math.min(bars[0], bars[last - 1]);
  }

  private static boolean leavesJsonOpen(CheckedText text, int end) {
    Matcher opening = JSON_OPENING.matcher(text.source());
    int closed = 0;
    for (Block block : text.blocks()) {
      int start = Fences.opens(block.text()) ? block.end() : Math.max(closed, block.start());
      while (start < Math.min(end, block.end())) {
        if (opening.region(start, end).lookingAt()) {
          closed = endOfJson(text.source(), start, end);
          if (closed < 0) {
            return true;
          }
        }
        start = Math.max(start, closed);
        while (start < block.end() && text.source().charAt(start) != '\n') {
          start++;
        }
        start++;
      }
    }
    return false;
  }

  /** Returns the offset after the value that starts here, or -1 if it never closes. */
  private static int endOfJson(String source, int start, int end) {
    int depth = 0;
    boolean inString = false;
    for (int i = start; i < end; i++) {
      char c = source.charAt(i);
      if (inString) {
        i += c == '\\' ? 1 : 0;
        inString = c != '"';
      } else if (c == '"') {
        inString = true;
      } else if (c == '{' || c == '[') {
        depth++;
      } else if ((c == '}' || c == ']') && --depth == 0) {
        return i + 1;
      }
    }
    return -1;
  }
}
