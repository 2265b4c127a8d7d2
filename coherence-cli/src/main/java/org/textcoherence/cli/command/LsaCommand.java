package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Document;
import org.textcoherence.cli.output.ProgressLine;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.lsa.LsaSpaceBuilder;
import org.textcoherence.lsa.Weighting;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Build an LSA space from a corpus.",
    description =
        "The texts are lemmatised and cut into passages, and the matrix of words by passages is"
            + " reduced by a seeded randomized SVD. A good space takes millions of words. Give it to"
            + " 'train' as --space FILE.",
    footer = {
      "  coherence lsa --out law.lsa judgments/",
      "  coherence train --preset lsa --space law.lsa --out law.model train.jsonl"
    })
final class LsaCommand extends CorpusCommand {
  @Mixin ResultFileFlags result = new ResultFileFlags();

  @Option(
      names = "--dimensions",
      paramLabel = "N",
      description = "The length of a word's vector. Default: 100.")
  @Nullable Integer dimensions;

  @Option(
      names = "--weighting",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. Default: log-entropy.")
  @Nullable Weighting weighting;

  @Option(
      names = "--passage-words",
      paramLabel = "N",
      description = "The length of a passage. Default: 200.")
  @Nullable Integer passageWords;

  @Option(
      names = "--max-words",
      paramLabel = "N",
      description = "Keep the N most frequent words. Default: 50000.")
  @Nullable Integer maxWords;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  @Nullable Long seed;

  @Override
  int run() throws IOException {
    SummaryReport report = result.prepare(FileKind.SPACE, input);
    CorpusJob job = new CorpusJob(console, input);
    LsaSpaceBuilder builder = builder();
    try (Pipeline pipeline = stages.pipeline(Preset.PAPER, input).build();
        Stream<Document> documents =
            job.results("Reading", entry -> pipeline.parse(entry.text()))) {
      documents.forEachOrdered(builder::add);
    }
    LsaSpace space;
    try (ProgressLine progress = new ProgressLine(console)) {
      space =
          builder
              .progress(done -> progress.update("Reducing", Math.round(100 * done), 100))
              .build();
    }
    Path file = result.overwrite.destination(result.out, FileKind.SPACE, job, console);
    space.save(file);
    report.add("space", file.toString()).add("words", space.size());
    report.add("dimensions", space.dimensions()).add("checksum", space.checksum()).print(console);
    return job.status();
  }

  private LsaSpaceBuilder builder() {
    LsaSpaceBuilder builder = LsaSpace.builder();
    Optional.ofNullable(dimensions).ifPresent(builder::dimensions);
    Optional.ofNullable(weighting).ifPresent(builder::weighting);
    Optional.ofNullable(passageWords).ifPresent(builder::passageWords);
    Optional.ofNullable(maxWords).ifPresent(builder::maxWords);
    Optional.ofNullable(seed).ifPresent(builder::seed);
    return builder;
  }
}
