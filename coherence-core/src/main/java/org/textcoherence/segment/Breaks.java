package org.textcoherence.segment;

import com.google.common.primitives.Ints;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.textcoherence.segment.Layout.Kind;
import org.textcoherence.segment.Layout.Part;

/** The places where a text can be cut, and what a cut at each costs. */
final class Breaks {
  /** A place to cut: the offset at which the next segment would start. */
  record Break(int offset, double cost) {}

  /** Ways to cut inside a sentence or a block, best first. Each cuts after a match. */
  enum Level {
    LINE(10, "\\R(?:\\h*+\\R)*+"),
    CLAUSE(20, "[.!?;][\"'”’)]*+\\h++(?!\\p{M})|[，、；：]|</(?:tr|li|p|div)>"),
    WORD(25, "(?U)\\s++(?!\\p{M})|(?<=\\S)(?=\\s*+\\z)"),
    /** Scripts that put no spaces between words. */
    IDEOGRAPH(28, "(?=[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}])\\X(?=\\p{L})"),
    GRAPHEME(100, "\\X"),
    CODE_POINT(10_000, "(?s).");

    private final double cost;
    private final Pattern pattern;

    Level(double cost, String regex) {
      this.cost = cost;
      this.pattern = Pattern.compile(regex);
    }
  }

  /** The full stops of other scripts, which a parser of English does not know. */
  private static final Pattern FULL_STOP =
      Pattern.compile(
          "(?:[。｡！？।॥؟۔።։]|(?<=[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}])[!?．])[。！？!?]*+"
              + "(?:[」』”’）》)\"]++(?![とっ])|(?![」』”’）》)\"]))(?U:\\s*+)(?!\\p{M})");

  // These three and Chunker's sizes were tuned on the retrieval benchmark.
  private static final double WITHIN_PARAGRAPH = 0.75;
  private static final double WEIGHT_OF_STRENGTH = 0.75;
  private static final double WEIGHT_OF_CHAINS = 0.4;

  /** The strength of a transition of which the model knows nothing. */
  private static final double EVEN = 0.5;

  /** Code, a table or a list belongs with what introduces it. */
  private static final double AFTER_INTRODUCTION = 1;

  /** So does a section with its heading, and a table or code with its first and last lines. */
  private static final double AFTER_HEADING = 40;

  private final Layout layout;
  private final Structure structure;
  private final NavigableMap<Integer, Break> byOffset = new TreeMap<>();

  /** Takes the strength of the transition into each sentence, or NaN where there is none. */
  Breaks(Layout layout, Structure structure, double[] strengths) {
    this.layout = layout;
    this.structure = structure;
    for (Part part : layout.parts()) {
      if (part.kind() == Kind.PROSE) {
        matches(FULL_STOP, part.start(), part.end()).forEach(offset -> add(offset, EVEN));
      }
    }
    for (int i = 1; i < strengths.length; i++) {
      add(before(i), Double.isNaN(strengths[i]) ? EVEN : strengths[i]);
    }
    for (int i = 1; i < layout.parts().size(); i++) {
      Part last = layout.parts().get(i - 1);
      Part part = layout.parts().get(i);
      if (!last.isBody()) {
        put(part.start(), AFTER_HEADING);
      } else if (part.kind() == Kind.HEADING) {
        put(part.start(), -AFTER_INTRODUCTION);
      } else if (part.kind() == Kind.OTHER || last.content().endsWith(":")) {
        put(part.start(), WITHIN_PARAGRAPH + AFTER_INTRODUCTION);
      } else if (!byOffset.containsKey(part.start())) {
        add(part.start(), EVEN);
      }
    }
    int[] offsets = Ints.toArray(byOffset.keySet());
    double[] chains = LexicalChains.across(layout.text(), offsets);
    for (int i = 0; i < offsets.length; i++) {
      double cost = WEIGHT_OF_CHAINS * chains[i];
      byOffset.computeIfPresent(offsets[i], (offset, old) -> new Break(offset, old.cost + cost));
    }
  }

  private void add(int offset, double strength) {
    double place = opensParagraph(offset) ? 0 : WITHIN_PARAGRAPH;
    put(offset, place + WEIGHT_OF_STRENGTH * strength);
  }

  private void put(int offset, double cost) {
    byOffset.put(offset, new Break(offset, cost));
  }

  /** Returns where to cut so that a sentence starts a segment, with its bullet or its tag. */
  int before(int sentence) {
    int start = layout.sentences().get(sentence);
    return layout.partsIn(start, start + 1).stream()
        .map(Part::start)
        .filter(block -> layout.firstSentenceFrom(block) == sentence)
        .findFirst()
        .orElse(start);
  }

  /** Many texts have a paragraph on each line, so a sentence that starts a line counts too. */
  boolean opensParagraph(int offset) {
    int before = offset - 1;
    while (before >= 0
        && (layout.text().charAt(before) == ' ' || layout.text().charAt(before) == '\t')) {
      before--;
    }
    return (before >= 0 && layout.text().charAt(before) == '\n')
        || layout.partsIn(offset, offset + 1).stream().anyMatch(part -> part.start() == offset);
  }

  /** Returns the breaks between blocks and sentences that lie strictly inside a range. */
  Collection<Break> between(int start, int end) {
    return byOffset.subMap(start, false, end, false).values();
  }

  /** Returns the breaks of one level that lie strictly inside a range. */
  Stream<Break> inside(Level level, int start, int end) {
    return matches(level.pattern, start, end)
        .mapToObj(offset -> new Break(offset, level.cost + (isAtEdge(offset) ? AFTER_HEADING : 0)));
  }

  private boolean isAtEdge(int offset) {
    return structure
        .listingAt(offset)
        .filter(listing -> offset <= listing.bodyStart() || offset > listing.bodyEnd())
        .isPresent();
  }

  private IntStream matches(Pattern pattern, int start, int end) {
    return pattern
        .matcher(layout.text())
        .region(start, end)
        .results()
        .mapToInt(match -> match.end())
        .filter(offset -> start < offset && offset < end);
  }
}
