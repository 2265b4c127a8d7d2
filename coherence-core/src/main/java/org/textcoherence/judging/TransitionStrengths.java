package org.textcoherence.judging;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Location;
import org.textcoherence.score.Score;

/** How well each sentence follows on from the last one that is not blank, by the model in use. */
final class TransitionStrengths {
  private TransitionStrengths() {}

  /** Fills in the probability of each transition, from the best evidence that the model has. */
  static double[] of(Judgement judgement, double[] strengths) {
    Document document = judgement.analysis().document();
    int[] rows =
        IntStream.range(0, strengths.length)
            .filter(i -> document.size() == 0 || document.sentence(i).size() > 0)
            .toArray();
    int[] steps = Arrays.stream(rows).skip(1).toArray();
    Evidence evidence = judgement.evidence();
    double[] logOdds;
    if (Arrays.stream(steps).anyMatch(into -> evidence.link(into).isPresent())) {
      logOdds = Arrays.stream(steps).mapToDouble(into -> evidence.link(into).orElse(0)).toArray();
    } else if (evidence.isLocated()) {
      logOdds = fromWeights(judgement, steps);
    } else {
      logOdds = fromSharedEntities(judgement.analysis().grid(), rows);
    }
    for (int i = 0; i < steps.length; i++) {
      strengths[steps[i]] = 1 / (1 + StrictMath.exp(-logOdds[i]));
    }
    return strengths;
  }

  /**
   * Asks what the text would score if every transition were like this one, and how far that lies
   * from the median of the model's reference texts, in units of the text's own spread.
   */
  private static double[] fromWeights(Judgement judgement, int[] steps) {
    double[] weighed = new double[judgement.analysis().size() + 1];
    for (Evidence.Piece piece : judgement.evidence().pieces()) {
      if (piece.location().scope() != Location.Scope.TEXT) {
        weighed[piece.location().sentence()] -= judgement.cost(piece);
      }
    }
    double mean = Arrays.stream(steps).mapToDouble(into -> weighed[into]).average().orElse(0);
    Score score = judgement.score();
    double lead =
        score.isDefined()
            ? score.value() - judgement.model().median(score.sentences()).orElse(score.value())
            : 0;
    double[] leads =
        Arrays.stream(steps)
            .mapToDouble(into -> lead + steps.length * (weighed[into] - mean))
            .toArray();
    double spread = Math.sqrt(Arrays.stream(leads).map(each -> each * each).average().orElse(0));
    return Arrays.stream(leads).map(each -> spread > 0 ? each / spread : 0).toArray();
  }

  /** So many shared entities, and a half, are the odds. */
  private static double[] fromSharedEntities(EntityGrid grid, int[] rows) {
    double[] shared = new double[Math.max(0, rows.length - 1)];
    for (Column column : grid.columns()) {
      for (int n = 1; n < column.frequency(); n++) {
        int step = Arrays.binarySearch(rows, column.nthSentence(n));
        if (step > 0 && rows[step - 1] == column.nthSentence(n - 1)) {
          shared[step - 1]++;
        }
      }
    }
    return Arrays.stream(shared).map(count -> StrictMath.log(count + 0.5)).toArray();
  }
}
