package org.textcoherence.explain.html;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Writes elements in ASCII. Texts and attribute values are always escaped. */
final class HtmlWriter {
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private final Appendable out;
  private final Deque<String> open = new ArrayDeque<>();

  HtmlWriter(Appendable out) {
    this.out = out;
  }

  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** Returns, for example, {@code 1 finding} or {@code 1,200 sentences}. */
  static String count(int number, String noun) {
    return format("%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Opens an element. Attributes are names and values in turn; an empty value is left out. */
  HtmlWriter open(String tag, String... attributes) throws IOException {
    open.push(tag);
    return empty(tag, attributes);
  }

  /** Writes an element that has no end tag. */
  HtmlWriter empty(String tag, String... attributes) throws IOException {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      if (!attributes[i + 1].isEmpty()) {
        out.append(' ').append(attributes[i]).append("=\"");
        text(attributes[i + 1]);
        out.append('"');
      }
    }
    out.append('>');
    return this;
  }

  /** Closes the element that was opened last. */
  HtmlWriter close() throws IOException {
    out.append("</").append(open.pop()).append('>');
    return this;
  }

  HtmlWriter element(String tag, String text, String... attributes) throws IOException {
    return open(tag, attributes).text(text).close();
  }

  /** Writes text that keeps its line ends. */
  HtmlWriter lines(List<String> lines) throws IOException {
    for (String line : lines) {
      text(line.replace("\t", "    "));
      out.append('\n');
    }
    return this;
  }

  HtmlWriter text(String text) throws IOException {
    int plainFrom = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      int next = i + Character.charCount(c);
      if (c < ' ' || c > '~' || "<>&\"'".indexOf(c) >= 0) {
        out.append(text, plainFrom, i).append(escape(c));
        plainFrom = next;
      }
      i = next;
    }
    out.append(text, plainFrom, text.length());
    return this;
  }

  private static String escape(int c) {
    if (Character.isWhitespace(c)) {
      return " ";
    }
    boolean unprintable = Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE;
    return switch (c) {
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '&' -> "&amp;";
      case '"' -> "&quot;";
      default -> "&#" + (unprintable ? REPLACEMENT_CHARACTER : c) + ";";
    };
  }
}
