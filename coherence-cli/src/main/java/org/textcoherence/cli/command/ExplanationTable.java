package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Transition;

/** Prints an explanation for a person: every finding with its fix, and the model's main points. */
record ExplanationTable(Console console) implements Printer<ExplainedText> {
  private static final int LINES_PER_SECTION = 10;

  @Override
  public void print(String id, ExplainedText explained) throws IOException {
    Explanation explanation = explained.explanation();
    List<Transition> transitions = explanation.transitions();
    printAt(0, id);
    printAt(1, "Score: " + explanation.score());
    if (!explanation.findings().isEmpty()) {
      printFindings(explained.findingsInReadingOrder());
    } else if (!transitions.isEmpty() && explained.text().grid().isEmpty()) {
      printAt(
          1,
          explanation.isLocated()
              ? "No findings"
              : "No findings: this model cannot point to places in a text");
    }
    if (transitions.size() <= LINES_PER_SECTION) {
      printSection("Transitions", transitions);
    } else {
      printSection(
          "Transitions, the weakest first", explanation.weakestTransitions(transitions.size()));
    }
    printSection(
        "Contributions by family",
        explanation.contributionsByFamily().entrySet().stream()
            .map(sum -> String.format(Locale.ROOT, "%+.4f %s", sum.getValue(), sum.getKey()))
            .toList());
    printSection("Largest contributions", explanation.contributions());
    printAt(0, "");
  }

  private void printFindings(List<Finding> findings) throws IOException {
    printAt(1, "Findings:");
    for (Finding finding : findings) {
      printAt(
          2,
          String.format(
              Locale.ROOT,
              "%s (costs %.2f): %s",
              finding.title(),
              finding.cost(),
              finding.message()));
      if (finding.mend().isPresent()) {
        printAt(3, "Fix: " + finding.mend().get().advice());
      }
    }
  }

  private void printSection(String title, List<?> lines) throws IOException {
    if (!lines.isEmpty()) {
      printAt(1, title + ":");
    }
    for (Object line : lines.subList(0, Math.min(lines.size(), LINES_PER_SECTION))) {
      printAt(2, line.toString());
    }
    if (lines.size() > LINES_PER_SECTION) {
      printAt(2, "and " + (lines.size() - LINES_PER_SECTION) + " more");
    }
  }

  private void printAt(int depth, String line) throws IOException {
    console.printLine("%s%s", "  ".repeat(depth), Printable.oneLine(line));
  }
}
