package org.textcoherence.cli.command;

import picocli.CommandLine.Option;

/** The flag of the commands that go by a verdict. */
final class CheckFlags {
  @Option(
      names = "--skip-check",
      paramLabel = "KIND",
      split = ",",
      order = 80,
      description =
          "Switch off the checks for these kinds of problem, such as boilerplate,cut-off.")
  String[] skipped = {};
}
