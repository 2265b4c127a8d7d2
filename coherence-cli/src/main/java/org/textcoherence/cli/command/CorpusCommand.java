package org.textcoherence.cli.command;

import java.io.IOException;
import org.textcoherence.cli.output.ProgressLine;
import picocli.CommandLine.Mixin;

/** A command that reads documents with a model or with its stages. */
abstract class CorpusCommand extends Subcommand {
  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  @Override
  public final Integer call() throws IOException {
    try (ProgressLine bar = new ProgressLine(console)) {
      stages.progress = (task, done, total) -> show(bar, task, done, total);
      return super.call();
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
}
