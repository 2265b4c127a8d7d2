package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;
import picocli.CommandLine.Command;

/** What all commands share: the streams, and the layout of their help. */
@Command(
    abbreviateSynopsis = true,
    sortOptions = false,
    synopsisHeading = "%nUsage: ",
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
abstract class Subcommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Commands sets it before the call.
  Console console;

  /** Does the work, and returns the exit status. */
  abstract int run() throws IOException;

  @Override
  public Integer call() throws IOException {
    int status = run();
    console.out().flush();
    return status;
  }

  static ConfigurationException unknownFormat(String format, String known) {
    return new ConfigurationException(
        "There is no --format '" + format + "' here; choose " + known);
  }
}
