package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.ProgressLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: the streams, and the layout of their help. */
@Command(
    abbreviateSynopsis = true,
    sortOptions = false,
    synopsisHeading = "%nUsage: ",
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
abstract class Subcommand implements Callable<Integer> {
  final Console console;

  @Spec @Nullable CommandSpec spec;

  Subcommand(Console console) {
    this.console = console;
  }

  /** Does the work, and returns the exit status. */
  abstract int run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    try (ProgressLine bar = new ProgressLine(console)) {
      if (spec != null
          && spec.mixins().containsKey("stages")
          && spec.mixins().get("stages").userObject() instanceof StageFlags stages) {
        stages.progress = (task, done, total) -> show(bar, task, done, total);
      }
      int status = run();
      console.out().flush();
      return status;
    }
  }

  /** Stages report from any thread, and their bar must not outlast their task. */
  private synchronized void show(ProgressLine bar, String task, long done, long total) {
    if (done == total) {
      bar.close();
    } else {
      bar.update(task, done, total);
    }
  }

  static ConfigurationException unknownFormat(String format, String known) {
    return new ConfigurationException(
        "There is no --format '" + format + "' here; choose " + known);
  }
}
