package org.textcoherence.segment;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.segment.Layout.Part;

/**
 * A table with a header row, or fenced code: a block whose later lines make no sense without its
 * first.
 *
 * @param label the header row, or the language, which may be ""
 * @param opening the lines that reopen the block in a later segment
 * @param bodyStart where the first row or line of code starts
 * @param bodyEnd where the last one ends
 */
record Listing(boolean table, String label, String opening, int bodyStart, int bodyEnd) {
  private static final Pattern FENCE =
      Pattern.compile("(?:[\\s>*+-]|\\d++[.)])*+(`{3,}+|~{3,}+)\\h*+[{.]*+([\\w+#.-]*+).*+\\R");
  private static final Pattern HEADER =
      Pattern.compile("[\\s>]*+(.++)\\R[\\h>]*+((?=.*\\|)(?=.*[-=])[-=|:+\\h]++)\\R");

  /** Every segment of the block repeats the label, so it must not grow with the text. */
  private static final int LONGEST_LABEL = 2000;

  static Optional<Listing> of(Part part) {
    // Of a block in HTML, only the source's offsets are known.
    boolean html = part.content().startsWith("<");
    String text = html ? ReadableHtml.of(part.content()) : part.content();
    Matcher fence = FENCE.matcher(text);
    Matcher header = HEADER.matcher(text);
    if (fence.lookingAt()) {
      String language = Prefix.abbreviate(fence.group(2), LONGEST_LABEL);
      boolean closed = !html && text.stripTrailing().endsWith(fence.group(1));
      return Optional.of(
          new Listing(
              false,
              language,
              fence.group(1) + language + "\n",
              part.start() + (html ? 1 : fence.end()),
              closed ? part.start() + text.stripTrailing().lastIndexOf('\n') : part.end()));
    } else if (header.lookingAt()) {
      String row = Prefix.abbreviate(header.group(1).strip(), LONGEST_LABEL);
      String rule = Prefix.abbreviate(header.group(2).strip(), LONGEST_LABEL);
      int bodyStart = part.start() + (html ? 1 : header.end());
      return Optional.of(new Listing(true, row, row + "\n" + rule + "\n", bodyStart, part.end()));
    }
    return Optional.empty();
  }
}
