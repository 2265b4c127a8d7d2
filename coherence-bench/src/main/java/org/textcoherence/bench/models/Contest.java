package org.textcoherence.bench.models;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.training.ranking.AnchoredRanker;

/**
 * Texts of which some are better than others, as features, from which weights are learnt.
 *
 * @param groups each a list of pairs that must not be split between folds
 */
public record Contest(String name, double share, List<List<Preference>> groups) {
  private static final int FOLDS = 5;

  /** Returns the weights that fit all contests, each by its share. */
  public static LinearModel fit(List<Contest> contests, AnchoredRanker ranker) {
    return fit(contests, ranker, group -> true);
  }

  /** Prints the cross-validated accuracy of each contest, and the Spearman of the rated ones. */
  public static void crossValidate(
      List<Contest> contests, Map<String, RatedTexts> rated, AnchoredRanker ranker) {
    List<LinearModel> folds = folds(contests, ranker);
    Table.header("Cross-validated", "Pairs right", "Spearman");
    for (Contest each : contests) {
      RatedTexts texts = rated.get(each.name());
      Table.row(
          each.name(),
          Table.number(each.accuracy(folds), 1),
          texts == null ? "" : Table.number(texts.spearman(folds), 3));
    }
    double mean =
        rated.values().stream().mapToDouble(each -> each.spearman(folds)).average().orElseThrow();
    Table.row("Mean", "", Table.number(mean, 3));
  }

  /** Returns, for each fold, the weights that were fitted without its groups. */
  private static List<LinearModel> folds(List<Contest> contests, AnchoredRanker ranker) {
    return IntStream.range(0, FOLDS)
        .parallel()
        .mapToObj(fold -> fit(contests, ranker, group -> group % FOLDS != fold))
        .toList();
  }

  private static LinearModel fit(
      List<Contest> contests, AnchoredRanker ranker, IntPredicate wanted) {
    Map<List<Preference>, Double> shares = new LinkedHashMap<>();
    for (Contest each : contests) {
      shares.put(
          IntStream.range(0, each.groups.size())
              .filter(wanted)
              .mapToObj(each.groups::get)
              .flatMap(List::stream)
              .toList(),
          each.share);
    }
    return ranker.train(shares);
  }

  /** Returns the percentage of pairs that the weights of their fold get right. */
  private double accuracy(List<LinearModel> folds) {
    return Shares.percent(
        IntStream.range(0, groups.size())
            .boxed()
            .flatMap(
                i ->
                    groups.get(i).stream()
                        .map(
                            pair ->
                                folds.get(i % FOLDS).score(pair.better().minus(pair.worse()))
                                    > 0)));
  }
}
