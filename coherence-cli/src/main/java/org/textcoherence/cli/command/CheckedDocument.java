package org.textcoherence.cli.command;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CodePoints;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/**
 * A verdict, and its fields in JSON and CSV.
 *
 * @param source the string that the offsets point into
 */
record CheckedDocument(String source, Verdict verdict) {
  static final List<String> COLUMNS =
      List.of("passes", "kind", "start", "end", "message", "skipped");

  static CheckedDocument of(Text text, Verdict verdict, Coherence coherence) {
    boolean located = !verdict.passes() && text.grid().isEmpty();
    return new CheckedDocument(
        located ? text.source().orElseGet(() -> coherence.pipeline().parse(text).toString()) : "",
        verdict);
  }

  List<String> kinds() {
    return verdict.problems().stream().map(Problem::kind).toList();
  }

  Fields fields() {
    return Fields.of("passes", verdict.passes())
        .with("problems", problems())
        .with("skipped", verdict.skipped());
  }

  List<Fields> rows() {
    return verdict.passes()
        ? List.of(fields())
        : problems().stream().map(problem -> fields().with(problem)).toList();
  }

  private List<Fields> problems() {
    CodePoints offsets = new CodePoints(source);
    return verdict.problems().stream()
        .map(
            problem ->
                Fields.of("kind", problem.kind())
                    .with(offsets.span(problem.start(), problem.end()))
                    .with("message", problem.message()))
        .toList();
  }
}
