package org.textcoherence.cli.command;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import org.textcoherence.cli.output.CodePoints;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.explain.Contribution;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Mend;
import org.textcoherence.explain.Transition;
import org.textcoherence.text.Text;

/** A text with its explanation, and their fields in JSON and CSV. */
record ExplainedText(Text text, Explanation explanation) {
  static final List<String> COLUMNS =
      List.of(
          "score",
          "reason",
          "kind",
          "sentence",
          "start",
          "end",
          "message",
          "title",
          "cost",
          "mend",
          "mend_action",
          "mend_place");

  /** Returns the string that the offsets point into. */
  String source() {
    return text.source().orElseGet(explanation.analysis().document()::toString);
  }

  List<Finding> findingsInReadingOrder() {
    return explanation.findings().stream().sorted(Comparator.comparingInt(Finding::start)).toList();
  }

  Fields fields() {
    CodePoints offsets = new CodePoints(source());
    return ScoreLayout.fields(explanation.score())
        .with("contributions", Lists.transform(explanation.contributions(), each -> fields(each)))
        .with("findings", Lists.transform(explanation.findings(), each -> fields(each, offsets)))
        .with(
            "transitions",
            Lists.transform(explanation.transitions(), each -> fields(each, offsets)));
  }

  List<Fields> rows() {
    CodePoints offsets = new CodePoints(source());
    Fields score = ScoreLayout.fields(explanation.score());
    return explanation.findings().isEmpty()
        ? List.of(score)
        : Lists.transform(explanation.findings(), each -> fields(each, offsets).with(score));
  }

  private static Fields fields(Contribution part) {
    return Fields.of("feature", part.feature()).with("value", part.value());
  }

  private static Fields fields(Finding finding, CodePoints offsets) {
    return Fields.of("kind", finding.label())
        .with("sentence", finding.sentence())
        .with(offsets.span(finding.start(), finding.end()))
        .with("message", finding.message())
        .with("title", finding.title())
        .with("cost", finding.cost())
        .with(finding.mend().map(ExplainedText::fields).orElseGet(Fields::new));
  }

  private static Fields fields(Mend mend) {
    Fields fields = Fields.of("mend", mend.advice()).with("mend_action", mend.action().toString());
    return mend.action() == Mend.Action.MOVE ? fields.with("mend_place", mend.place()) : fields;
  }

  private static Fields fields(Transition transition, CodePoints offsets) {
    return Fields.of("from", transition.from())
        .with("to", transition.to())
        .with(offsets.span(transition.start(), transition.end()))
        .with("strength", transition.strength())
        .with("entities", transition.sharedEntities());
  }
}
