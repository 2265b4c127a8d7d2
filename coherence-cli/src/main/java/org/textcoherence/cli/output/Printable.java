package org.textcoherence.cli.output;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Makes values fit to stand in a table or a spreadsheet. */
public final class Printable {
  private static final Pattern LINE_BREAKS = Pattern.compile("[\\t\\v]++");
  private static final CharMatcher CONTROL = CharMatcher.javaIsoControl();
  private static final CharMatcher INVISIBLE =
      CharMatcher.whitespace().or(CONTROL).or(CharMatcher.anyOf("\uFEFF\u200B"));
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  /** A spreadsheet that expects another separator starts a cell after each of these. */
  private static final Pattern FORMULA_AFTER_SEPARATOR =
      Pattern.compile("([;\\t\\r\\n][ \"]*+)(?=[" + Pattern.quote(FORMULA_STARTS) + "])");

  private static final int OPENING_LENGTH = 72;

  private Printable() {}

  /** Returns as much of a text's start as fits one line of a terminal. */
  public static String opening(String text) {
    String line = oneLine(CharMatcher.whitespace().trimAndCollapseFrom(text, ' '));
    return line.codePointCount(0, line.length()) <= OPENING_LENGTH
        ? line
        : line.substring(0, line.offsetByCodePoints(0, OPENING_LENGTH)) + "...";
  }

  /** Returns a user's text on one line, with nothing that a terminal would obey. */
  public static String oneLine(String text) {
    return CONTROL.replaceFrom(LINE_BREAKS.matcher(text).replaceAll(" "), '\uFFFD');
  }

  /** Returns text without the control characters that are not tabs or line ends. */
  static String noControls(String text) {
    return CONTROL.and(CharMatcher.noneOf("\t\r\n")).replaceFrom(text, '\uFFFD');
  }

  /** Returns a number with so many decimals, or "-" if there is none. */
  public static String number(OptionalDouble value, int decimals) {
    return value.isEmpty()
        ? "-"
        : String.format(Locale.ROOT, "%." + decimals + "f", value.getAsDouble());
  }

  /** Returns a count and its noun, such as "1 pair" or "2,000 pairs". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Returns text with an apostrophe wherever a spreadsheet could start a formula. */
  static String noFormula(String text) {
    String visible = INVISIBLE.trimLeadingFrom(text);
    boolean risky =
        (!visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0)
            || text.startsWith("\t")
            || text.startsWith("\r");
    return (risky ? "'" : "") + FORMULA_AFTER_SEPARATOR.matcher(text).replaceAll("$1'");
  }
}
