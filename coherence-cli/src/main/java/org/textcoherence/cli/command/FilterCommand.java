package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;
import org.textcoherence.score.Score;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Keep the records that are coherent enough.",
    description =
        "Prints the records that reach the percentile, in order: JSONL lines and CSV rows byte for"
            + " byte, the rows under their header, and of whole files their paths. Every other"
            + " record is rejected, also one that cannot be read. A count and a histogram go to"
            + " standard error.",
    footer = {
      "  coherence filter --min-percentile 10 samples/drafts.jsonl",
      "  coherence filter --min-percentile 10 --rejected bad.jsonl in.jsonl > ok.jsonl"
    })
final class FilterCommand extends Subcommand {
  enum Fate {
    KEEP,
    REJECT
  }

  @Option(
      names = "--min-percentile",
      paramLabel = "P",
      required = true,
      description = "The lowest percentile to keep, from 0 to 100.")
  double least;

  @Option(
      names = "--rejected",
      paramLabel = "FILE",
      description =
          "Write the other records here, gzipped if the name ends in .gz. Only --force replaces a file that has content.")
  @Nullable Path rejectedFile;

  @Option(
      names = "--undefined",
      paramLabel = "keep|reject",
      description = "Where a text with no score goes, such as a single sentence. Default: reject.")
  Fate undefined = Fate.REJECT;

  @Mixin OverwriteFlags output = new OverwriteFlags();
  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  FilterCommand(Console console) {
    super(console);
  }

  @Override
  int run() throws IOException {
    if (!(least >= 0 && least <= 100)) {
      throw new ConfigurationException("--min-percentile is " + least + "; give 0 to 100");
    }
    CorpusJob job = new CorpusJob(console, input);
    FilterTally tally = new FilterTally();
    RejectsFile rejected = new RejectsFile(rejectedFile, output, input);
    try (Coherence coherence = stages.coherence(input);
        FilterOutputs outputs = new FilterOutputs(console, rejected)) {
      job.score(
          "Filtering",
          coherence,
          (entry, outcome) -> {
            outputs.write(entry, outcome.result() != null && passes(outcome.result()));
            if (entry.isRecord()) {
              tally.add(outcome.result());
            }
          });
      outputs.finish();
    }
    tally.print(console);
    return job.status();
  }

  private boolean passes(Score score) {
    if (!score.isDefined()) {
      return undefined == Fate.KEEP;
    }
    return score
            .percentile()
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The model "
                            + stages.modelName()
                            + " gives no percentiles; choose one that 'train' made, or a bundled one"))
        >= least;
  }
}
