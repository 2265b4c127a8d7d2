package org.textcoherence.segment;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.support.Interruption;

/**
 * Finds the cuts that make segments most alike within, less a cost for each cut. A cut is cheaper
 * where the model finds the transition weak.
 */
final class Topics {
  private static final double COST = 1.42;

  /** Scales the cost from this far below 0, where even a poor cut pays. */
  private static final double LEEWAY = 2;

  private static final double POWER_OF_GRANULARITY = -1 / 7.0;
  private static final double WEIGHT_OF_LINK = 0.14;

  /** A writer who marks paragraphs seldom changes the subject inside one. */
  private static final double WITHIN_PARAGRAPH = 0.5;

  /** Bounds the log-odds, so that one stray sentence cannot buy a cut. */
  private static final double SURE = 0.055;

  /** Makes a very short segment earn less. */
  private static final double PADDING = 1.04;

  /** A long segment has more places at which a cut would earn something by chance. */
  private static final double COST_OF_LENGTH = 0.44;

  /** A subject too short for a chunk of its own is better placed here than joined later. */
  private static final double COST_OF_SHORT = 100;

  /** The search keeps so many places at which the last segment may start, which makes it linear. */
  private static final int BEAM = 48;

  private Topics() {}

  /**
   * Returns the sentences that start a new subject within their section.
   *
   * @param strengths of the transition into each sentence, or NaN where there is none
   */
  static List<Integer> boundaries(
      Analysis analysis, double[] strengths, IntPredicate opensParagraph, SegmentOptions options) {
    Document document = analysis.document();
    List<Integer> boundaries = new ArrayList<>();
    List<TopicVector> vectors = TopicVector.ofEach(analysis);
    boolean hasParagraphs =
        options.hasLimit() && IntStream.range(1, strengths.length).anyMatch(opensParagraph);
    int tooShort = options.hasLimit() ? Structure.SHORT : -1;
    Start best = null;
    List<Start> open = new ArrayList<>();
    for (int i = 1; i < strengths.length; i++) {
      Interruption.check();
      if (Double.isNaN(strengths[i])) {
        continue;
      } else if (best == null) {
        open.add(new Start(i - 1, null, 0, tooShort));
        best = extend(open, vectors.get(i - 1), document.sentence(i - 1));
      }
      double strength = Doubles.constrainToRange(strengths[i], SURE, 1 - SURE);
      double cost =
          (COST + LEEWAY) * StrictMath.pow(options.granularity, POWER_OF_GRANULARITY)
              - LEEWAY
              + WEIGHT_OF_LINK * StrictMath.log(strength / (1 - strength))
              + (hasParagraphs && !opensParagraph.test(i) ? WITHIN_PARAGRAPH : 0);
      if (document.sentence(i).section() != document.sentence(best.sentence).section()) {
        open.forEach(Start::close);
        open.clear();
      }
      open.add(new Start(i, best, best.total() - cost, tooShort));
      best = extend(open, vectors.get(i), document.sentence(i));
    }
    for (Start start = best; start != null && start.before != null; start = start.before) {
      if (document.sentence(start.sentence).section()
          == document.sentence(start.before.sentence).section()) {
        boundaries.add(start.sentence);
      }
    }
    return Lists.reverse(boundaries);
  }

  /** Adds a sentence to each open segment, and returns the best of them. */
  private static Start extend(List<Start> open, TopicVector topic, Sentence sentence) {
    open.forEach(start -> start.add(topic, sentence));
    Comparator<Start> byTotal = Comparator.comparingDouble(Start::total);
    if (open.size() > BEAM) {
      Start worst = Collections.min(open.subList(0, BEAM / 2), byTotal);
      worst.close();
      open.remove(worst);
    }
    return Collections.max(open, byTotal);
  }

  /** A segment from some sentence up to the present one, after the best cuts before it. */
  private static final class Start {
    final int sentence;
    final @Nullable Start before;
    private final double earned;
    private final int tooShort;
    private float[] sum = new float[0];
    private double squares;
    private double total;
    private int size;
    private int characters;

    Start(int sentence, @Nullable Start before, double earned, int tooShort) {
      this.sentence = sentence;
      this.before = before;
      this.earned = earned;
      this.tooShort = tooShort;
    }

    void add(TopicVector topic, Sentence next) {
      if (size++ == 0) {
        sum = topic.emptySum();
      }
      squares += topic.addTo(sum);
      characters += next.text().length() + (size > 1 ? 1 : 0);
      total =
          earned
              + squares / (size + PADDING)
              - COST_OF_LENGTH * StrictMath.log(size)
              - (characters <= tooShort ? COST_OF_SHORT : 0);
    }

    /** Frees the sum, since a later segment may keep this one as its past. */
    void close() {
      sum = new float[0];
    }

    double total() {
      return total;
    }
  }
}
