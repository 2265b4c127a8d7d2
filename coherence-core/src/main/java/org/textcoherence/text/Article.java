package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * The part of a web page that a visitor came for. As in Readability, the search starts at the
 * element with the most prose right below it. It widens for as long as that adds more prose than
 * links, so a page without menus is read whole.
 *
 * @param boilerplate what is to be left out of the root
 */
record Article(Element root, Set<Element> boilerplate) {
  private static final Pattern SENTENCE = Pattern.compile("\\p{L}[\"'”’)]?[.!?。](?![\\w/])");

  /** Text this long is prose even without a stop. */
  private static final int LONG_TEXT = 80;

  /** How many characters of prose it takes to make up for a line of links. */
  private static final int COST_OF_LINKS = 40;

  private static final int FEWEST_LINKS_OF_MENU = 3;

  static Article of(Element body) {
    List<Box> boxes = new Survey().boxesOf(body);
    boolean hasMain =
        boxes.stream().anyMatch(box -> box.inMain && box.weight == 1 && box.score > 0);
    Box densest =
        boxes.stream()
            .filter(box -> box.score > 0 && (box.inMain || !hasMain))
            .max(Comparator.comparingDouble(box -> box.score))
            .orElse(boxes.get(0));
    Set<Element> boilerplate = Sets.newIdentityHashSet();
    boxes.stream()
        .filter(box -> box.isBoilerplate || (densest.score > 0 && box.isMenu()))
        .forEach(box -> boilerplate.add(box.element));
    Box root = densest;
    int best = Integer.MIN_VALUE;
    int unmasked = 0;
    for (Box box = densest; box != null; box = box.isMain ? null : box.parent) {
      if (box.balance + unmasked >= best) {
        best = box.balance + unmasked;
        root = box;
      }
      boilerplate.remove(box.element);
      unmasked += box.isBoilerplate ? box.balance : 0;
    }
    return new Article(root.element, boilerplate);
  }

  /** A block or a piece of boilerplate, with the measures of what it holds. */
  private static final class Box {
    final Element element;
    final @Nullable Box parent;
    final boolean isBoilerplate;
    final boolean isMain;
    final boolean inMain;
    final double weight;

    /** Of its own text, outside inner boxes. */
    int characters;

    int linked;
    boolean hasSentence;

    /** Its lines of links and its other lines, outside boilerplate. */
    int linkLines;

    int otherLines;

    /** Its prose less the cost of its links, outside boilerplate. */
    int balance;

    double score;

    Box(Element element, @Nullable Box parent, Optional<Boilerplate> boilerplate) {
      this.element = element;
      this.parent = parent;
      isBoilerplate = boilerplate.isPresent();
      isMain = element.nameIs("main") || element.attr("role").equals("main");
      inMain = isMain || (parent != null && parent.inMain);
      weight =
          (parent == null ? 1 : parent.weight) * boilerplate.map(Boilerplate::weight).orElse(1.0);
    }

    boolean isMenu() {
      return linkLines >= FEWEST_LINKS_OF_MENU && otherLines == 0;
    }

    void close() {
      boolean links = !hasSentence && 2 * linked > characters;
      boolean prose = !links && (hasSentence || characters >= LONG_TEXT);
      linkLines += links ? 1 : 0;
      otherLines += !links && characters > 0 ? 1 : 0;
      balance += prose ? characters - linked : links ? -COST_OF_LINKS : 0;
      double own = prose ? weight * (characters - linked) : 0;
      score += own;
      if (parent != null && !isBoilerplate) {
        parent.score += own;
        parent.balance += balance;
        parent.linkLines += linkLines;
        parent.otherLines += otherLines;
      }
    }
  }

  /** Measures all boxes in one pass. */
  private static final class Survey implements NodeFilter {
    private final List<Box> boxes = new ArrayList<>();
    private @Nullable Box open;
    private int links;

    /** Returns the boxes in the order of the page, so the body comes first. */
    List<Box> boxesOf(Element body) {
      body.filter(this);
      return boxes;
    }

    @Override
    public FilterResult head(Node node, int depth) {
      if (node instanceof TextNode text && open != null) {
        int characters = CharMatcher.whitespace().negate().countIn(text.getWholeText());
        open.characters += characters;
        open.linked += links > 0 ? characters : 0;
        open.hasSentence |= links == 0 && SENTENCE.matcher(text.getWholeText()).find();
      } else if (node instanceof Element element) {
        if (HtmlText.isNeverProse(element)) {
          return FilterResult.SKIP_ENTIRELY;
        }
        Optional<Boilerplate> boilerplate = depth == 0 ? Optional.empty() : Boilerplate.of(element);
        if (depth == 0 || boilerplate.isPresent() || HtmlText.isBlock(element)) {
          open = new Box(element, open, boilerplate);
          boxes.add(open);
        }
        links += isLink(element) ? 1 : 0;
      }
      return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
      links -= isLink(node) ? 1 : 0;
      if (open != null && node.equals(open.element)) {
        open.close();
        open = open.parent;
      }
      return FilterResult.CONTINUE;
    }

    private static boolean isLink(Node node) {
      return node.nameIs("a") && node.hasAttr("href");
    }
  }
}
