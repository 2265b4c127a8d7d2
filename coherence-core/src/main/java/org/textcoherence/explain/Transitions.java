package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.explain.internal.Flow;

/** Joins a flow's strengths with the offsets and the entities of each transition. */
final class Transitions {
  private Transitions() {}

  static List<Transition> of(Analysis analysis, Flow flow) {
    int[] positions = new int[analysis.grid().sentenceCount()];
    List<List<String>> sharedInto = new ArrayList<>();
    for (int at = 0; at < flow.size(); at++) {
      positions[flow.index(at)] = at;
      sharedInto.add(new ArrayList<>());
    }
    for (Column column : analysis.grid().columns()) {
      for (int n = 1; n < column.frequency(); n++) {
        int to = positions[column.nthSentence(n)];
        if (positions[column.nthSentence(n - 1)] == to - 1) {
          sharedInto.get(to).add(column.name());
        }
      }
    }
    Document document = analysis.document();
    List<Transition> transitions = new ArrayList<>();
    for (int at = 1; at < flow.size(); at++) {
      int from = flow.index(at - 1);
      int to = flow.index(at);
      Span span =
          document.size() == 0
              ? Span.NOWHERE
              : Span.covering(document.sentence(from), document.sentence(to));
      transitions.add(new Transition(from, to, span, flow.strengthInto(at), sharedInto.get(at)));
    }
    return transitions;
  }
}
