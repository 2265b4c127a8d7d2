package org.textcoherence.analysis.features.focus;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.textcoherence.analysis.features.classifiers.SparseInput;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WeightedStems;

/** How near each two of a few sentences are, and from that any two groups of them. */
final class SimilarityMatrix {
  /** There is room for so many input. */
  static final int INPUTS = 64;

  /** So many sentences on either side of a step are compared. */
  static final int SIDE = 3;

  /** Two groups of sentences, as their indices. */
  record Groups(List<Integer> few, List<Integer> many, boolean adjacent) {
    Groups(List<Integer> few, List<Integer> many) {
      this(few, many, false);
    }

    /** Returns the few sentences on either side of a step, which has at least two on each. */
    static Groups around(int step, List<Integer> order) {
      return new Groups(
          order.subList(Math.max(0, step - SIDE), step),
          order.subList(step, Math.min(order.size(), step + SIDE)),
          true);
    }
  }

  private final List<SentenceTraits> traits;
  private final Supplier<List<SentenceEmbedding>> others;
  private final float[][] cosines;
  private final float[][] shares;
  private final SparseInput input = new SparseInput();

  SimilarityMatrix(List<SentenceTraits> traits) {
    this.traits = traits;
    others =
        Suppliers.memoize(
            () -> SentenceEmbedding.ofOthers(Lists.transform(traits, each -> each.embedding)));
    cosines = new float[traits.size()][traits.size()];
    shares = new float[traits.size()][traits.size()];
    for (int a = 0; a < traits.size(); a++) {
      for (int b = 0; b < a; b++) {
        SentenceEmbedding one = traits.get(a).embedding;
        SentenceEmbedding other = traits.get(b).embedding;
        cosines[a][b] = cosines[b][a] = one.cosine(other);
        shares[a][b] = shares[b][a] = one.stems().shared(other.stems()).share();
      }
    }
  }

  float cosine(int one, int other) {
    return cosines[one][other];
  }

  /** Returns one sentence, and all the others. */
  Groups apart(int sentence) {
    int[] rest = new int[traits.size() - 1];
    Arrays.setAll(rest, other -> other < sentence ? other : other + 1);
    return new Groups(List.of(sentence), Ints.asList(rest));
  }

  /** Returns the weight of a sentence's stems that no other has. */
  double news(int sentence) {
    return traits.get(sentence).embedding.stems().apartFrom(others.get().get(sentence).stems());
  }

  /**
   * Joins the two nearest groups again and again, until one is left. Returns those joins in which
   * each side has several sentences: if the text has two subjects, one of them joins the two.
   */
  List<Groups> joins() {
    int size = traits.size();
    List<List<Integer>> groups = new ArrayList<>();
    double[][] sums = new double[size][size];
    for (int a = 0; a < size; a++) {
      groups.add(List.of(a));
      for (int b = 0; b < size; b++) {
        sums[a][b] = cosines[a][b] + shares[a][b];
      }
    }
    List<Groups> joins = new ArrayList<>();
    for (int left = size; left > 1; left--) {
      int nearest = nearestPair(groups, sums);
      int kept = nearest / size;
      int gone = nearest % size;
      List<Integer> one = groups.get(kept);
      List<Integer> other = groups.set(gone, List.of());
      if (Math.min(one.size(), other.size()) > 1) {
        joins.add(one.size() < other.size() ? new Groups(one, other) : new Groups(other, one));
      }
      groups.set(kept, Ints.asList(Ints.concat(Ints.toArray(one), Ints.toArray(other))));
      for (int each = 0; each < size; each++) {
        sums[kept][each] += sums[gone][each];
        sums[each][kept] = sums[kept][each];
      }
    }
    return joins;
  }

  private static int nearestPair(List<List<Integer>> groups, double[][] sums) {
    int nearest = 0;
    double best = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < groups.size(); a++) {
      for (int b = 0; b < a && !groups.get(a).isEmpty(); b++) {
        int pairs = groups.get(a).size() * groups.get(b).size();
        if (pairs > 0 && sums[a][b] / pairs > best) {
          best = sums[a][b] / pairs;
          nearest = a * groups.size() + b;
        }
      }
    }
    return nearest;
  }

  /** Describes whether two groups are of one text. The next call overwrites the result. */
  SparseInput input(Groups groups) {
    SentenceEmbedding few = embedding(groups.few);
    boolean allOthers = groups.few.size() == 1 && groups.many.size() == traits.size() - 1;
    SentenceEmbedding many =
        allOthers ? others.get().get(groups.few.get(0)) : embedding(groups.many);
    int[] ofFew = Ints.toArray(groups.few);
    int[] ofMany = Ints.toArray(groups.many);
    WeightedStems.Shared shared = few.stems().shared(many.stems());
    input.clear().flag(true).flag(groups.few.size() == 1).flag(groups.many.size() == 1);
    input.number(Math.sqrt(groups.few.size()) - 1).number(Math.sqrt(groups.many.size()) / 2 - 1);
    input.number(5 * few.cosine(many) - 1);
    input.amount(shared.weight()).number(shared.rarest()).number(5 * shared.share());
    input
        .number(Math.sqrt(few.stems().total()) / 2 - 1)
        .number(Math.sqrt(many.stems().total()) / 3 - 1.5);
    input.number(3 * shared.weight() / (few.stems().total() + 0.5));
    for (float[][] similarity : List.of(cosines, shares)) {
      input
          .number(7 * mean(ofFew, ofMany, similarity))
          .number(4 * highest(ofFew, ofMany, similarity) - 1);
      input.number(4 * mean(ofFew, ofFew, similarity)).number(4 * mean(ofMany, ofMany, similarity));
    }
    for (int habit = 0; habit < SentenceTraits.HABITS; habit++) {
      double inFew = mean(ofFew, habit);
      double inMany = mean(ofMany, habit);
      input.number(inFew).number(inMany).number(inFew * inMany);
    }
    if (groups.adjacent) {
      int last = groups.few.get(groups.few.size() - 1);
      int next = groups.many.get(0);
      input
          .flag(true)
          .number(4 * cosines[last][next])
          .number(4 * shares[last][next])
          .number(traits.get(next).habits[SentenceTraits.LOOKS_BACK]);
    }
    return input;
  }

  private SentenceEmbedding embedding(List<Integer> group) {
    return SentenceEmbedding.ofAll(Lists.transform(group, index -> traits.get(index).embedding));
  }

  private double mean(int[] group, int habit) {
    double sum = 0;
    for (int index : group) {
      sum += traits.get(index).habits[habit];
    }
    return sum / group.length;
  }

  /**
   * Takes two groups that are apart, or one group twice. A sentence's similarity to itself is 0.
   */
  private static double mean(int[] some, int[] others, float[][] similarity) {
    double sum = 0;
    for (int one : some) {
      for (int other : others) {
        sum += similarity[one][other];
      }
    }
    return sum / Math.max(1, some.length * (others.length - (some[0] == others[0] ? 1 : 0)));
  }

  private static double highest(int[] some, int[] others, float[][] similarity) {
    double highest = -1;
    for (int one : some) {
      for (int other : others) {
        highest = Math.max(highest, similarity[one][other]);
      }
    }
    return highest;
  }
}
