package org.textcoherence.cli.command;

import java.io.IOException;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.LinePositions;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.explain.Finding;

/** Prints each finding as a compiler prints a warning, so that an editor can jump to it. */
record FindingLines(Console console) implements Printer<ExplainedText> {
  @Override
  public void print(String id, ExplainedText explained) throws IOException {
    LinePositions positions = new LinePositions(explained.source());
    for (Finding finding : explained.findingsInReadingOrder()) {
      String advice = finding.mend().map(mend -> " " + mend.advice()).orElse("");
      console.printLine(
          "%s:%s: %s",
          id,
          positions.at(finding.start()),
          Printable.oneLine(finding.label() + ": " + finding.message() + advice));
    }
  }
}
