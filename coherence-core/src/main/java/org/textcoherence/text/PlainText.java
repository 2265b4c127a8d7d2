package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.text.Block.Kind;

/**
 * Reads text that declares no markup, line by line. Only marks that prose never has count as
 * structure: those of headings, fences and tables. Pages and margins do not end a sentence.
 */
final class PlainText {
  private static final Pattern HEADING =
      Pattern.compile(
          "(#{1,6})\\h++(.*?)(?:\\h#++)?|(={2,6}+)([^=].*?)\\3|\\*\\*([^*]*[^*.!?])\\*\\*:?");
  private static final Pattern UNDERLINE = Pattern.compile("={3,}+|-{3,}+");
  private static final Pattern FENCE = Pattern.compile("(`{3,}+|~{3,}+)([^`]*+)");
  private static final Pattern LIST_MARK =
      Pattern.compile("(?:[-*+•◦‣▪●○■·–]|\\(?(\\d{1,3}|[a-h])(?:\\.\\)|[.)]))\\h++(.)");
  private static final CharMatcher TABLE_RULE = CharMatcher.anyOf("|-:+= \t");
  private static final CharMatcher BARS = CharMatcher.anyOf("|│║");

  /** A line this short with no stop may be a heading that has no mark. */
  private static final int LONGEST_BARE_HEADING = 60;

  private final Outline outline;
  private final List<SourceLine> lines;
  private final int doubleSpacedMargin;
  private final List<SourceLine> paragraph = new ArrayList<>();

  /** Page numbers and formulas after the open paragraph, which may yet go on behind them. */
  private final List<SourceLine> pending = new ArrayList<>();

  private Kind kind = Kind.PARAGRAPH;
  private boolean typeset;

  private PlainText(String source) {
    outline = Outline.ofLightMarkup(source);
    int start = FrontMatter.end(outline.body());
    outline.addNotProse(0, start);
    lines = SourceLine.split(outline.body(), start);
    doubleSpacedMargin = Wrapping.doubleSpacedMargin(lines);
  }

  static CleanProse read(String text) {
    return new PlainText(text).read();
  }

  private CleanProse read() {
    int i = 0;
    while (i < lines.size()) {
      i = readFrom(i);
    }
    endParagraph();
    return outline.build();
  }

  /** Reads one line or more, and returns the index of the next. */
  private int readFrom(int i) {
    SourceLine line = lines.get(i);
    boolean mark = outline.isChatBlock(line.start()) || Callouts.isMarker(line.text());
    int end = mark ? i + 1 : Math.max(endOfFence(i), endOfTable(i));
    Matcher heading = HEADING.matcher(line.text());
    if (end > i) {
      endParagraph();
      outline.addNotProse(line.start(), lines.get(end - 1).end());
      return end;
    } else if (heading.matches() && (!goesOn(line) || isUnmistakable(heading))) {
      int title = heading.group(1) != null ? 2 : heading.group(3) != null ? 4 : 5;
      int level = title == 5 ? Markdown.LEVEL_OF_BOLD : heading.group(title - 1).length();
      addHeading(line, heading.start(title), heading.end(title), level, line.end());
    } else if (!Normalization.hasWords(line.text()) ? !closesSentence(line) : isPageNumber(i)) {
      pending.add(line);
    } else if (isUnderlined(i)) {
      SourceLine underline = lines.get(i + 1);
      addHeading(line, 0, line.width(), underline.text().startsWith("=") ? 1 : 2, underline.end());
      return i + 2;
    } else {
      addProse(line);
    }
    return i + 1;
  }

  private int endOfFence(int first) {
    Matcher fence = FENCE.matcher(lines.get(first).text());
    if (!fence.matches()) {
      return first;
    }
    boolean tildes = fence.group(1).startsWith("~");
    // Tildes also part the scenes of a story.
    if (tildes && (fence.group(2).contains("~") || !isTight(first + 1))) {
      return first;
    }
    for (int i = first + 1; i < lines.size(); i++) {
      if (lines.get(i).text().startsWith(fence.group(1))) {
        return i + 1;
      }
    }
    return tildes ? first : lines.size();
  }

  private int endOfTable(int first) {
    String top = lines.get(first).text();
    boolean framed = BARS.matches(top.charAt(0)) && BARS.matches(top.charAt(top.length() - 1));
    boolean ruled =
        isTight(first + 1)
            && lines.get(first + 1).text().contains("-")
            && lines.get(first + 1).text().contains("|")
            && TABLE_RULE.matchesAllOf(lines.get(first + 1).text())
            && BARS.matchesAnyOf(top);
    if (!framed && !ruled) {
      return first;
    }
    int end = first + 1;
    while (isTight(end)
        && (BARS.matchesAnyOf(lines.get(end).text())
            || !Normalization.hasWords(lines.get(end).text()))) {
      end++;
    }
    return end;
  }

  /** Wrapping may leave a bold phrase, or the "# 5" of "issue # 5", at the start of a line. */
  private static boolean isUnmistakable(Matcher heading) {
    return heading.group(5) == null && !heading.group().matches("#\\h++[\\d\\p{Ll}].*");
  }

  /** A year may stand alone in a wrapped paragraph. */
  private boolean isPageNumber(int i) {
    String text = lines.get(i).text();
    return Outline.isPageNumber(text) && !(text.length() == 4 && goesOn(lines.get(i)));
  }

  private boolean isUnderlined(int i) {
    return isTight(i + 1)
        && UNDERLINE.matcher(lines.get(i + 1).text()).matches()
        && !goesOn(lines.get(i))
        && !lines.get(i).hasFullStop();
  }

  /** A stop or a quotation mark that wrapping left on a line of its own. */
  private boolean closesSentence(SourceLine line) {
    return goesOn(line) && CharMatcher.anyOf(".!?,;:\"'”’) ").matchesAllOf(line.text());
  }

  /** Returns whether the line stands right below an open sentence. */
  private boolean goesOn(SourceLine line) {
    return !paragraph.isEmpty()
        && pending.isEmpty()
        && line.blanksBefore() == 0
        && !last().endsInStop();
  }

  private boolean isTight(int i) {
    return i < lines.size() && lines.get(i).blanksBefore() == 0;
  }

  private void addHeading(SourceLine line, int from, int to, int level, int end) {
    endParagraph();
    outline.open(line.start());
    outline.words().skipTo(line.start() + from);
    outline.words().copyTo(line.start() + to);
    outline.closeHeading(level, end);
  }

  private void addProse(SourceLine line) {
    boolean item = startsItem(line);
    if (item || paragraph.isEmpty() || !continuesParagraph(line)) {
      endParagraph();
      kind = item ? Kind.LIST_ITEM : Kind.PARAGRAPH;
    } else {
      typeset |= isApart(line) || last().text().endsWith("-") || last().text().endsWith("\u00AD");
      pending.clear();
    }
    paragraph.add(line);
  }

  /** A wrapped line may also start with a dash, or with a number that ends a sentence. */
  private boolean startsItem(SourceLine line) {
    if (Normalization.isEmoji(line.text().codePointAt(0))) {
      return kind == Kind.LIST_ITEM || !goesOn(line);
    }
    Matcher mark = LIST_MARK.matcher(line.text());
    if (!mark.lookingAt()) {
      return false;
    }
    boolean open =
        goesOn(line) || (doubleSpacedMargin > 0 && !paragraph.isEmpty() && reachesMargin(line));
    if (!open || kind == Kind.LIST_ITEM || last().endsInStop()) {
      return true;
    }
    return (mark.group(1) == null || mark.group(1).equals("1"))
        && !Character.isLowerCase(mark.group(2).charAt(0))
        && !Wrapping.isUnfinished(last());
  }

  private boolean continuesParagraph(SourceLine line) {
    if (!isApart(line)) {
      return true;
    }
    boolean newPage =
        line.opensPage()
            || pending.stream()
                .anyMatch(each -> each.opensPage() || Normalization.hasWords(each.text()));
    if (newPage) {
      boolean bareHeading = paragraph.size() == 1 && last().width() <= LONGEST_BARE_HEADING;
      return line.startsSmall()
          || Wrapping.isUnfinished(last())
          || (!last().endsInStop() && (!bareHeading || last().hasFullStop()));
    } else if (!pending.isEmpty()) {
      return line.startsSmall() && !last().endsIn(".!?");
    }
    return doubleSpacedMargin > 0
        && (reachesMargin(line) || (line.startsSmall() && !last().endsInStop()));
  }

  private boolean reachesMargin(SourceLine next) {
    return next.blanksBefore() == 1 && Wrapping.isFull(last(), next, doubleSpacedMargin);
  }

  private boolean isApart(SourceLine line) {
    return line.blanksBefore() > 0 || line.opensPage() || !pending.isEmpty();
  }

  private void endParagraph() {
    boolean byLine = kind == Kind.PARAGRAPH && !typeset && Wrapping.isSentencePerLine(paragraph);
    int first = 0;
    for (int i = 0; i < paragraph.size(); i++) {
      if (i + 1 == paragraph.size() || (byLine && !Wrapping.isUnfinished(paragraph.get(i)))) {
        addBlock(paragraph.subList(first, i + 1));
        first = i + 1;
      }
    }
    pending.forEach(line -> outline.addNotProse(line.start(), line.end()));
    paragraph.clear();
    pending.clear();
    kind = Kind.PARAGRAPH;
    typeset = false;
  }

  /**
   * The line ends of typeset text mean nothing, except that a hyphen's is needed to join its word.
   */
  private void addBlock(List<SourceLine> block) {
    outline.open(block.get(0).start());
    AlignedText.Builder words = outline.words();
    for (int i = 1; typeset && i < block.size(); i++) {
      SourceLine above = block.get(i - 1);
      boolean hyphen = above.endsIn("-‐\u00AD");
      words.copyTo(above.end());
      words.put(hyphen ? "\n" : " ", block.get(i).start());
    }
    int end = block.get(block.size() - 1).end();
    words.copyTo(end);
    outline.close(kind, end);
  }

  private SourceLine last() {
    return paragraph.get(paragraph.size() - 1);
  }
}
