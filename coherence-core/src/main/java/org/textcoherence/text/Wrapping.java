package org.textcoherence.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the line ends that a writer meant from those that a margin forced. */
final class Wrapping {
  /** Nobody wraps lines that are longer. */
  private static final int WIDEST = 140;

  private static final Pattern UNFINISHED =
      Pattern.compile("(?:[,-]|\\b(?:the|an?|of|and|or|but|nor|than|its|their|our|my|your))$");

  private Wrapping() {}

  /**
   * Returns the margin of a text that has a blank line after every wrapped line, and else 0. Such a
   * text has stops, and yet many of its blank lines cut a sentence, all near one column.
   */
  static int doubleSpacedMargin(List<SourceLine> lines) {
    List<Integer> cuts = new ArrayList<>();
    int spaced = 0;
    for (int i = 1; i < lines.size(); i++) {
      SourceLine above = lines.get(i - 1);
      if (lines.get(i).blanksBefore() > 0) {
        spaced++;
        if (lines.get(i).startsSmall() && !above.endsInStop()) {
          cuts.add(above.widthWithWordOf(lines.get(i)));
        }
      }
    }
    if (cuts.isEmpty() || 2 * spaced < lines.size() || 6 * cuts.size() < spaced) {
      return 0;
    }
    cuts.sort(null);
    int margin = cuts.get(cuts.size() / 2);
    boolean even = 4 * cuts.get(cuts.size() / 5) >= 3 * margin;
    boolean punctuated = 8 * lines.stream().filter(SourceLine::hasFullStop).count() >= lines.size();
    return even && punctuated && margin <= WIDEST ? margin : 0;
  }

  /** Returns whether the line reaches the margin, give or take the widths of letters. */
  static boolean isFull(SourceLine line, SourceLine next, int margin) {
    return 5 * line.widthWithWordOf(next) >= 4 * margin;
  }

  /** Returns whether the lines of a paragraph are sentences that lack their stops. */
  static boolean isSentencePerLine(List<SourceLine> lines) {
    if (lines.size() < 2
        || lines.get(lines.size() - 1).endsIn(".:")
        || 3 * lines.stream().filter(SourceLine::hasFullStop).count() > lines.size()) {
      return false;
    }
    int widest = lines.stream().mapToInt(SourceLine::width).max().orElseThrow();
    boolean filled = widest <= WIDEST;
    for (int i = 1; i < lines.size(); i++) {
      filled &= lines.get(i - 1).widthWithWordOf(lines.get(i)) > widest;
    }
    // A few lines may be filled by chance, so there a closing mark or a lone capital decides.
    boolean oneSentence =
        lines.get(lines.size() - 1).endsInStop()
            || (!lines.get(0).startsSmall() && lines.get(1).startsSmall());
    return !filled || (lines.size() < 5 && !oneSentence);
  }

  /** Returns whether the line ends in a word or mark that asks for more. */
  static boolean isUnfinished(SourceLine line) {
    return UNFINISHED.matcher(line.text()).find(Math.max(0, line.width() - 5));
  }
}
