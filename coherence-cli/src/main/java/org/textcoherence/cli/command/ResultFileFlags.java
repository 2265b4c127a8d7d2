package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of a command that makes one file of a corpus, and reports on it. */
final class ResultFileFlags {
  @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
  Path out = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "Of the report: table (default), jsonl or csv.")
  String format = "table";

  @Mixin OverwriteFlags overwrite = new OverwriteFlags();

  /** Checks the flags before the long work, and starts the report. */
  SummaryReport prepare(FileKind kind, InputFlags input) throws IOException {
    SummaryReport report = new SummaryReport(format);
    overwrite.check("--out", out, kind, input);
    return report;
  }
}
