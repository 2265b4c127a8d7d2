package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;

/** Rates each transition by the entities that its sentences share. */
record Flow(List<Transition> transitions) {
  static Flow of(Analysis analysis) {
    Document document = analysis.document();
    List<List<Column>> rows = new ArrayList<>();
    for (int s = 0; s < analysis.grid().sentenceCount(); s++) {
      rows.add(new ArrayList<>());
    }
    for (Column column : analysis.grid().columns()) {
      for (int n = 0; n < column.frequency(); n++) {
        rows.get(column.nthSentence(n)).add(column);
      }
    }
    List<Transition> transitions = new ArrayList<>();
    for (int to = 1; to < rows.size(); to++) {
      int from = to - 1;
      List<String> shared =
          rows.get(to).stream()
              .filter(column -> column.roleIn(from) != org.textcoherence.api.Role.ABSENT)
              .map(Column::name)
              .toList();
      Span span =
          document.size() == 0
              ? Span.NOWHERE
              : Span.covering(document.sentence(from), document.sentence(to));
      transitions.add(new Transition(from, to, span, 1 - Math.pow(0.5, shared.size()), shared));
    }
    return new Flow(transitions);
  }
}
