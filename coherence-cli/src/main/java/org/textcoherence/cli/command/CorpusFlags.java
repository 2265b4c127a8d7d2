package org.textcoherence.cli.command;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.input.Entry;
import org.textcoherence.cli.input.Labels;
import org.textcoherence.cli.input.PairsFile;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.text.Text;
import picocli.CommandLine.Option;

/** The flags that say how to make pairs of a better and a worse text. */
final class CorpusFlags {
  static final String PAIRS_HELP =
      "Pairs of a better and a worse text come from --pairs, else from \"rating\"s within a"
          + " \"group\", else from the records' \"permutations\", else from seeded corruptions, so"
          + " plain text will do.";

  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      order = 20,
      description = "A TSV of record ids under the header: better, worse.")
  @Nullable Path pairs;

  @Option(
      names = "--corruptions",
      paramLabel = "KIND",
      split = ",",
      order = 21,
      description =
          "Make the pairs with these, in turn: shuffle, swap, insert, double, drop. Name one twice"
              + " to use it twice as often.")
  @Nullable List<String> corruptions;

  @Option(
      names = "--pairs-per-text",
      paramLabel = "N",
      order = 22,
      description = "The most corrupted copies of a text. Default: 20, or fewer in a large corpus.")
  @Nullable Integer pairsPerText;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 23,
      description = "Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--oracle-coref",
      order = 24,
      description =
          "Carry the original order's coreference into each permutation, as the papers did. It"
              + " leaks the answer.")
  boolean oracle;

  /**
   * Returns the job's documents as a corpus. Those that cannot be read are reported and left out.
   */
  Corpus corpus(Job job, InputFlags input) throws IOException {
    if (pairs != null && corruptions != null) {
      throw new ConfigurationException("--pairs and --corruptions both make the pairs; give one");
    }
    Corpus corpus =
        Corpus.streaming(() -> job.results(null, CorpusFlags::example))
            .named(describe(input.names()));
    if (corruptions != null) {
      corpus = corpus.withCorruptions(corruptions.stream().map(Corruption::named).toList());
    }
    if (pairsPerText != null) {
      corpus = corpus.withPairsPerText(pairsPerText);
    }
    if (pairs != null) {
      corpus = corpus.withPairs(PairsFile.read(pairs, input.options()));
    }
    job.useGroups();
    job.allowRereading();
    return corpus;
  }

  /** A model file gets passed on, so it records the files' names but not where they were. */
  private static String describe(List<String> inputs) {
    String names =
        inputs.stream()
            .limit(10)
            .map(name -> name.equals("-") ? "standard input" : new File(name).getName())
            .collect(joining(", "));
    return inputs.size() > 10 ? names + " and " + (inputs.size() - 10) + " more" : names;
  }

  private static Example example(Entry entry) {
    Example.Builder example = Example.builder(entry.id(), entry.text());
    Labels labels = entry.labels();
    labels.rating().ifPresent(example::rating);
    if (!entry.group().isEmpty()) {
      example.group(entry.group());
    }
    return example
        .ratings(labels.ratings())
        .permutations(labels.permutations())
        .permutedTexts(labels.permutedGrids().stream().map(Text::of).toList())
        .build();
  }
}
