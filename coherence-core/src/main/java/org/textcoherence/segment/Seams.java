package org.textcoherence.segment;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.textcoherence.api.Document;
import org.textcoherence.explain.Explanation;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/** The places where a text's source can be cut without splitting a sentence or a block. */
final class Seams {
  /**
   * A stretch of spaces and markup, anywhere in which a cut may fall, and best at its end.
   *
   * @param merit higher for a better place to cut
   */
  record Seam(int from, int to, double merit) {}

  private static final double BETWEEN_BLOCKS = 1;

  /** A heading belongs with what follows it, and code or a table with what introduces it. */
  private static final double AFTER_HEADING = -3;

  private static final double BEFORE_CODE = -0.5;

  private final String source;
  private final int[] sentenceStarts;
  private final NavigableMap<Integer, Seam> byEnd = new TreeMap<>();
  private final NavigableSet<Integer> headings = new TreeSet<>();
  private final int[] cutBefore;

  private Seams(String source, int[] sentenceStarts) {
    this.source = source;
    this.sentenceStarts = sentenceStarts;
    this.cutBefore = sentenceStarts.clone();
  }

  static Seams of(Text text, Explanation explanation) {
    Document document = explanation.analysis().document();
    int[] starts = new int[document.size()];
    // A document has no source, so its sentences stand one after another.
    for (int i = 0; i < starts.length; i++) {
      starts[i] =
          text.source().isPresent()
              ? document.sentence(i).start()
              : i == 0 ? 0 : starts[i - 1] + document.sentence(i - 1).text().length() + 1;
    }
    Seams seams = new Seams(text.source().orElseGet(document::toString), starts);
    double[] weakness = new double[starts.length];
    explanation.transitions().forEach(each -> weakness[each.to()] = 1 - each.strength());
    for (int i = 1; i < starts.length; i++) {
      int end = Math.min(starts[i], starts[i - 1] + document.sentence(i - 1).text().length());
      seams.byEnd.put(starts[i], new Seam(end, starts[i], weakness[i]));
      if (text.source().isEmpty()
          && document.sentence(i).section() != document.sentence(i - 1).section()) {
        seams.headings.add(starts[i]);
      }
    }
    seams.addBlocks(text.blocks(), weakness);
    return seams;
  }

  private void addBlocks(List<Block> blocks, double[] weakness) {
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      int first = firstSentenceFrom(block.start());
      boolean hasSentence = first < sentenceStarts.length && sentenceStarts[first] < block.end();
      if (hasSentence) {
        byEnd.remove(sentenceStarts[first]);
        cutBefore[first] = i == 0 ? 0 : block.start();
      }
      if (i > 0) {
        Block last = blocks.get(i - 1);
        boolean headed = last.kind() == Block.Kind.HEADING;
        double merit =
            headed ? AFTER_HEADING : hasSentence ? BETWEEN_BLOCKS + weakness[first] : BEFORE_CODE;
        byEnd.put(block.start(), new Seam(last.end(), block.start(), merit));
        if (block.kind() == Block.Kind.HEADING && !(headed && last.level() < block.level())) {
          headings.add(block.start());
        }
      }
    }
  }

  String source() {
    return source;
  }

  /** Returns where sections start. A heading stays with a lower one that follows at once. */
  Set<Integer> headings() {
    return headings;
  }

  /** Returns where to cut so that a sentence starts a segment, with its bullet or its tag. */
  int before(int sentence) {
    return cutBefore[sentence];
  }

  /** Returns the index of the first sentence that starts at or after an offset. */
  int firstSentenceFrom(int offset) {
    int at = Arrays.binarySearch(sentenceStarts, offset);
    return at < 0 ? ~at : at;
  }

  /** Returns the seams that begin after one offset and no later than another, in reading order. */
  List<Seam> between(int after, int upTo) {
    return byEnd.tailMap(after, false).values().stream()
        .takeWhile(seam -> seam.from <= upTo)
        .filter(seam -> seam.from > after)
        .toList();
  }
}
