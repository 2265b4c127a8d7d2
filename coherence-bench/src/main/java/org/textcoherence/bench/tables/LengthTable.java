package org.textcoherence.bench.tables;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/** Measures whether the default model rewards length or brevity, on unseen news. Argument: DATA. */
public final class LengthTable {
  private static final ImmutableList<Integer> SIZES = ImmutableList.of(3, 5, 8, 12);

  private LengthTable() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    try (Coherence coherence = Coherence.create()) {
      List<List<Score>> scores = scoresOfOpenings(data, coherence);
      Cells.header(
          "The same " + scores.size() + " articles, cut to each length",
          "Sentences",
          "Mean score",
          "Mean percentile");
      for (int i = 0; i < SIZES.size(); i++) {
        int nth = i;
        List<Score> column = scores.stream().map(article -> article.get(nth)).toList();
        Cells.row(
            SIZES.get(i),
            mean(column, Score::value),
            mean(column, s -> s.percentile().orElseThrow()));
      }
      System.out.printf(
          Locale.ROOT, "%nThe longer opening wins %.1f%% of pairs.%n", 100 * longerWins(scores));
    }
  }

  /** Returns, for each article that is long enough, the score of its opening at each size. */
  static List<List<Score>> scoresOfOpenings(DataFolder data, Coherence coherence) {
    List<List<Score>> scores = new ArrayList<>();
    for (Prose article : News.unseen(data)) {
      Document all = coherence.pipeline().parse(Text.of(article.text()));
      if (all.size() >= Collections.max(SIZES)) {
        scores.add(
            SIZES.stream()
                .map(size -> coherence.score(Text.of(Examples.opening(all, size))))
                .toList());
      }
    }
    return scores;
  }

  static double longerWins(List<List<Score>> scores) {
    double wins = 0;
    int pairs = 0;
    for (List<Score> article : scores) {
      for (int longer = 1; longer < article.size(); longer++) {
        for (Score shorter : article.subList(0, longer)) {
          wins += article.get(longer).value() > shorter.value() ? 1 : 0;
          pairs++;
        }
      }
    }
    return wins / pairs;
  }

  private static String mean(List<Score> scores, ToDoubleFunction<Score> figure) {
    return String.format(
        Locale.ROOT, "%.2f", scores.stream().mapToDouble(figure).average().orElseThrow());
  }
}
