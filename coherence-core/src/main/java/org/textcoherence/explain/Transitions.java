package org.textcoherence.explain;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;

/** Joins the strength of each transition with its offsets and its entities. */
final class Transitions {
  private Transitions() {}

  static List<Transition> of(Analysis analysis, double[] strengths) {
    Document document = analysis.document();
    int[] indices =
        IntStream.range(0, strengths.length)
            .filter(index -> document.size() == 0 || document.sentence(index).size() > 0)
            .toArray();
    ListMultimap<Integer, String> sharedInto = ArrayListMultimap.create();
    for (Column column : analysis.grid().columns()) {
      for (int n = 1; n < column.frequency(); n++) {
        int step = Arrays.binarySearch(indices, column.nthSentence(n));
        if (step > 0 && indices[step - 1] == column.nthSentence(n - 1)) {
          sharedInto.put(indices[step], column.name());
        }
      }
    }
    List<Transition> transitions = new ArrayList<>();
    for (int step = 1; step < indices.length && !Double.isNaN(strengths[indices[step]]); step++) {
      int from = indices[step - 1];
      int to = indices[step];
      Span span =
          document.size() == 0
              ? Span.NOWHERE
              : Span.covering(document.sentence(from), document.sentence(to));
      transitions.add(new Transition(from, to, span, strengths[to], sharedInto.get(to)));
    }
    return List.copyOf(transitions);
  }
}
