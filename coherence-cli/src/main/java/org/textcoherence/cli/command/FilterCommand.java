package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Histogram;
import org.textcoherence.score.Score;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Keep the records that are not broken.",
    description =
        "Prints the records that pass the verdict of 'check', in order: JSONL lines and CSV rows"
            + " byte for byte, the rows under their header, and of whole files their paths. Every"
            + " other record is rejected, also one that cannot be read. A count for each kind of"
            + " problem goes to standard error.",
    footer = {
      "  coherence filter samples/drafts.jsonl",
      "  coherence filter --rejected broken.jsonl in.jsonl > sound.jsonl",
      "  coherence filter --min-percentile 50 in.jsonl > better-half.jsonl"
    })
final class FilterCommand extends CorpusCommand {
  private static final int BIN = 10;
  private static final String UNDEFINED = "undefined";
  private static final String FAILED = "failed";

  /** Whether a record is kept, and under which labels it is counted. */
  private record Decision(boolean keeps, List<String> labels) {}

  enum Action {
    KEEP,
    REJECT
  }

  @Option(
      names = "--min-percentile",
      paramLabel = "P",
      description = "Keep what reaches this percentile, from 0 to 100, whatever its verdict.")
  @Nullable Double least;

  @Option(
      names = "--rejected",
      paramLabel = "FILE",
      description =
          "Write the other records here, gzipped if the name ends in .gz. Only --force replaces a file that has content.")
  @Nullable Path rejectedFile;

  @Option(
      names = "--undefined",
      paramLabel = "keep|reject",
      description =
          "With --min-percentile: where a text with no score goes, such as a single sentence. Default: reject.")
  @Nullable Action undefined;

  @Mixin CheckFlags checks = new CheckFlags();
  @Mixin OverwriteFlags output = new OverwriteFlags();

  @Override
  int run() throws IOException {
    checkFlags();
    CorpusJob job = new CorpusJob(console, input);
    Histogram counts = new Histogram(least == null ? List.of() : bins());
    if (rejectedFile != null) {
      output.checkRejects(rejectedFile, input);
    }
    try (Coherence coherence = stages.coherence(input).withoutChecks(checks.skipped).build();
        FilterOutputs outputs = new FilterOutputs(console, rejectedFile)) {
      CorpusJob.Receiver<Decision> receiver =
          (entry, outcome) -> {
            Decision decision =
                requireNonNullElse(outcome.result(), new Decision(false, List.of(FAILED)));
            outputs.write(entry, decision.keeps());
            if (entry.isRecord()) {
              decision.labels().forEach(counts::add);
            }
          };
      if (least == null) {
        job.each("Filtering", entry -> decide(coherence.check(entry.text())), receiver);
      } else {
        double threshold = least;
        job.judge(
            "Filtering",
            coherence,
            (entry, judgement) -> judgement.score(),
            (entry, outcome) ->
                receiver.accept(entry, outcome.map(score -> decide(score, threshold))));
      }
      outputs.finish();
    }
    counts.print(console);
    return job.status();
  }

  private void checkFlags() {
    if (least == null && undefined != null) {
      throw new ConfigurationException(
          "--undefined is for --min-percentile; every text has a verdict");
    } else if (least != null && checks.skipped.length > 0) {
      throw new ConfigurationException(
          "--min-percentile makes no check to skip; give one of the two flags");
    } else if (least != null && !(least >= 0 && least <= 100)) {
      throw new ConfigurationException("--min-percentile is " + least + "; give 0 to 100");
    }
  }

  private static Decision decide(Verdict verdict) {
    return new Decision(verdict.passes(), verdict.problems().stream().map(Problem::kind).toList());
  }

  private Decision decide(Score score, double threshold) {
    if (!score.isDefined()) {
      return new Decision(undefined == Action.KEEP, List.of(UNDEFINED));
    }
    double percentile =
        score
            .percentile()
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The model "
                            + stages.modelName()
                            + " gives no percentiles; choose one that 'train' made, or a bundled one"));
    return new Decision(percentile >= threshold, List.of(bin(percentile)));
  }

  private static List<String> bins() {
    Stream<String> tens = IntStream.range(0, 100 / BIN).mapToObj(index -> bin(index * BIN));
    return Stream.concat(tens, Stream.of(UNDEFINED, FAILED)).toList();
  }

  private static String bin(double percentile) {
    int from = Math.min(100 - BIN, (int) percentile / BIN * BIN);
    return from + "-" + (from + BIN);
  }
}
