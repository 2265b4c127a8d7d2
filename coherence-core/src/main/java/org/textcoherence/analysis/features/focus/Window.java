package org.textcoherence.analysis.features.focus;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.language.english.Pronoun;

/**
 * What is made of a run of sentences. Their order within the run changes only what lies across a
 * step.
 */
final class Window {
  /**
   * Two groups of sentences, as their indices in the document, and the log-odds that they are of
   * one text.
   */
  record Join(Set<Integer> one, Set<Integer> other, double logOdds) {}

  /**
   * How a sentence stands among the others.
   *
   * @param belonging the log-odds that it is of the same text
   * @param news the weight of the stems that no other has
   * @param loners how many of "he" and "she" only it uses
   */
  record Standing(
      double belonging, double bestCosine, double meanCosine, double news, int loners) {}

  private final Map<Integer, Standing> standings = new HashMap<>();
  private final Network network;
  private final List<Integer> sorted;
  private final SimilarityMatrix similarity;
  private final List<Join> joins = new ArrayList<>();

  /** Takes at least two sentences, as their indices among the traits. */
  Window(int[] sentences, List<SentenceTraits> all, Network network) {
    this.network = network;
    sorted =
        Arrays.stream(sentences)
            .boxed()
            .sorted(Comparator.comparingLong(index -> all.get(index).fingerprint))
            .toList();
    List<SentenceTraits> traits = sorted.stream().map(all::get).toList();
    similarity = new SimilarityMatrix(traits);
    Multiset<Pronoun> pronouns = EnumMultiset.create(Pronoun.class);
    traits.forEach(sentence -> pronouns.addAll(sentence.pronouns));
    for (int i = 0; i < traits.size(); i++) {
      standings.put(sorted.get(i), measure(i, traits.get(i), pronouns));
    }
    for (SimilarityMatrix.Groups groups : similarity.joins()) {
      joins.add(
          new Join(
              Set.copyOf(Lists.transform(groups.few(), sorted::get)),
              Set.copyOf(Lists.transform(groups.many(), sorted::get)),
              network.apply(similarity.input(groups))));
    }
  }

  private Standing measure(int index, SentenceTraits own, Multiset<Pronoun> pronouns) {
    SimilarityMatrix.Groups apart = similarity.apart(index);
    DoubleSummaryStatistics cosines = new DoubleSummaryStatistics();
    apart.many().forEach(other -> cosines.accept(similarity.cosine(index, other)));
    int loners = 0;
    for (Pronoun each : List.of(Pronoun.HE, Pronoun.SHE)) {
      loners += own.pronouns.contains(each) && pronouns.count(each) == 1 ? 1 : 0;
    }
    return new Standing(
        network.apply(similarity.input(apart)),
        cosines.getMax(),
        cosines.getAverage(),
        similarity.news(index),
        loners);
  }

  Standing standing(int sentence) {
    return requireNonNull(standings.get(sentence));
  }

  /**
   * Returns the log-odds that the sentences on either side of a step of some order are of one text.
   */
  double across(int step, int[] order) {
    return network.apply(
        similarity.input(
            SimilarityMatrix.Groups.around(
                step, Lists.transform(Ints.asList(order), sorted::indexOf))));
  }

  List<Join> joins() {
    return joins;
  }
}
