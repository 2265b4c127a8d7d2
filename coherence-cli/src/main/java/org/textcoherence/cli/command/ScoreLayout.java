package org.textcoherence.cli.command;

import java.util.List;
import java.util.Locale;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.score.Score;

/** How a score is printed, the same in every command. */
final class ScoreLayout {
  static final List<String> COLUMNS = List.of("score", "percentile", "sentences", "reason");
  static final String HEADER = row("score", "percentile", "sentences", "id");

  private ScoreLayout() {}

  static Fields fields(Score score) {
    Fields fields = new Fields().with("score", score.asOptional());
    score.percentile().ifPresent(percentile -> fields.with("percentile", percentile));
    fields.with("sentences", score.sentences());
    score.reason().ifPresent(reason -> fields.with("reason", reason));
    return fields;
  }

  /** The id comes last, so that rows line up although they are printed one by one. */
  static String row(String id, Score score) {
    return row(
        score.isDefined() ? Printable.number(score.asOptional(), 4) : "undefined",
        Printable.number(score.percentile(), 0),
        Integer.toString(score.sentences()),
        id + score.reason().map(reason -> "  (" + reason + ")").orElse(""));
  }

  static String failedRow(String id) {
    return row("error", "-", "-", id);
  }

  private static String row(String score, String percentile, String sentences, String rest) {
    return String.format(
        Locale.ROOT, "%9s  %10s  %9s  %s", score, percentile, sentences, Printable.oneLine(rest));
  }
}
