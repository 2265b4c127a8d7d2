package org.textcoherence.explain.html;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.explain.html.TextLayout.Part;

/** Reads from the source how each item of one list is marked, since blocks do not say. */
final class ListMarkers {
  /**
   * How to draw an item.
   *
   * @param style its CSS classes
   * @param number "" unless it has one
   */
  record Marker(String style, String number) {}

  private static final Pattern NUMBER = Pattern.compile("[>\\s]*+(\\d{1,9})[.)]");
  private static final Pattern LIST_TAG = Pattern.compile("(?i)<(/?)(ol|ul|li)\\b");
  private static final CharMatcher INDENT = CharMatcher.anyOf(" \t");

  private record OpenList(boolean numbered, AtomicInteger items) {}

  private final TextLayout layout;
  private final String source;
  private final int margin;
  private final Deque<OpenList> openLists = new ArrayDeque<>();
  private int readUpTo;

  ListMarkers(TextLayout layout, Part first) {
    this.layout = layout;
    this.source = layout.source();
    this.margin = indentOf(first);
    this.readUpTo = first.position();
  }

  /** Takes the items in their order. */
  Marker next(Part item) {
    int words = item.first() < item.end() ? layout.positionOf(item.first()) : item.position();
    if (words > item.position() && source.startsWith("<", item.position())) {
      return ofTags(words);
    }
    String nested = indentOf(item) > margin ? " nested" : "";
    if (words <= item.position()) {
      // Plain text keeps its marker among its words, and an item's second paragraph has none.
      return new Marker("unmarked" + nested, "");
    }
    Matcher number = NUMBER.matcher(source).region(item.position(), words);
    return number.lookingAt()
        ? new Marker("numbered" + nested, number.group(1))
        : new Marker("bullet" + nested, "");
  }

  private Marker ofTags(int upTo) {
    for (Matcher tag = LIST_TAG.matcher(source).region(readUpTo, upTo); tag.find(); ) {
      boolean opens = tag.group(1).isEmpty();
      boolean ofItem = tag.group(2).equalsIgnoreCase("li");
      if (!ofItem && opens) {
        openLists.push(new OpenList(tag.group(2).equalsIgnoreCase("ol"), new AtomicInteger()));
      } else if (!ofItem) {
        openLists.poll();
      } else if (opens && !openLists.isEmpty()) {
        openLists.getFirst().items.incrementAndGet();
      }
    }
    readUpTo = upTo;
    String nested = openLists.size() > 1 ? " nested" : "";
    OpenList list = openLists.peek();
    return list != null && list.numbered
        ? new Marker("numbered" + nested, list.items.toString())
        : new Marker("bullet" + nested, "");
  }

  private int indentOf(Part item) {
    int from = item.position();
    int to = from;
    while (from > 0 && INDENT.matches(source.charAt(from - 1))) {
      from--;
    }
    while (to < source.length() && INDENT.matches(source.charAt(to))) {
      to++;
    }
    return to - from;
  }
}
