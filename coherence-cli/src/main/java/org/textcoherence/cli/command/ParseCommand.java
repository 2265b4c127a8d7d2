package org.textcoherence.cli.command;

import java.io.IOException;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    header = "Print sentences, tags and dependency trees as CoNLL-U.",
    description =
        "Use it to see how a text was read, or to parse a corpus once: every command reads .conllu"
            + " files, and does not parse them again.",
    footer = {
      "  coherence parse samples/heat-pump.txt",
      "  coherence parse --parser corenlp corpus.jsonl > corpus.conllu"
    })
final class ParseCommand extends CorpusCommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "conllu, the only one.")
  String format = "conllu";

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    if (!format.equals("conllu")) {
      throw unknownFormat(format, "conllu");
    }
    try (Pipeline pipeline = stages.pipeline(Preset.PAPER, input).build()) {
      return job.print(
          "Parsing",
          entry -> pipeline.parse(entry.text()),
          (id, document) -> Conllu.write(id, document, console.out()));
    }
  }
}
