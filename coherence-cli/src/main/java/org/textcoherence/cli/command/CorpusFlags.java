package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Example;
import org.textcoherence.io.Entry;
import org.textcoherence.io.Input;
import org.textcoherence.pipeline.Pipeline;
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
          "Make the pairs with these, in turn: shuffle, swap, insert, double, drop, stuff, garble,"
              + " cut, echo, drift. Name one twice to use it twice as often.")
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

  /** The corpus is read many times, and its texts need be counted only once. */
  private final Map<List<Object>, Integer> sentenceCounts = new ConcurrentHashMap<>();

  /**
   * Returns the job's documents as a corpus. Those that cannot be read are reported and left out.
   */
  Corpus corpus(CorpusJob job, InputFlags input, Pipeline pipeline) throws IOException {
    if (pairs != null && corruptions != null) {
      throw new ConfigurationException("--pairs and --corruptions both make the pairs; give one");
    }
    Corpus corpus =
        Corpus.streaming(() -> job.results(null, entry -> example(entry, pipeline)))
            .named(job.inputNames());
    if (corruptions != null) {
      corpus = corpus.withDamages(corruptions.stream().map(Damage::named).toList());
    }
    if (pairsPerText != null) {
      corpus = corpus.withPairsPerText(pairsPerText);
    }
    if (pairs != null) {
      corpus = corpus.withPairs(input.decoded(Input.of(pairs)).pairs());
    }
    job.useGroups();
    job.allowRereading();
    return corpus;
  }

  /** A permutation that does not fit must fail its record here, or it would end the whole run. */
  private Example example(Entry entry, Pipeline pipeline) {
    Example example = entry.example();
    Optional<String> source = example.text().source();
    if (pairs == null
        && corruptions == null
        && !example.permutations().isEmpty()
        && source.isPresent()) {
      List<Object> key = List.of(entry.id(), source.get().hashCode());
      if (!sentenceCounts.containsKey(key)) {
        sentenceCounts.put(key, pipeline.parse(example.text()).size());
      }
      checkPermutations(example, sentenceCounts.get(key));
    }
    return example;
  }

  /** Checks a record's permutations against the sentences that the parser found in its text. */
  static void checkPermutations(Example example, int sentences) {
    for (List<Integer> order : example.permutations()) {
      if (order.size() != sentences) {
        throw new InvalidInputException(
            "a permutation has "
                + order.size()
                + " indices, but must hold each index below "
                + sentences
                + " once; give \"sentences\" to fix how the text is split");
      }
    }
  }
}
