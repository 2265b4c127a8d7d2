package org.textcoherence.bench.data;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.io.Entry;
import org.textcoherence.io.Input;
import org.textcoherence.spi.Parser;

/** The public corpora, as examples. */
public final class DataFolder {
  private static final Parser NO_PARSER =
      text -> {
        throw new IllegalStateException("A treebank is parsed already");
      };

  private final Path root;

  public DataFolder(Path root) {
    if (!Files.isDirectory(root.resolve("ordering"))) {
      throw new InvalidInputException(root + " is not the data folder; see docs/figures.md");
    }
    this.root = root;
  }

  /** Returns the folder that is a program's first argument. */
  public static DataFolder fromArguments(String[] arguments) {
    if (arguments.length == 0) {
      throw new InvalidInputException("Give the data folder as the first argument");
    }
    return new DataFolder(Path.of(arguments[0]));
  }

  /** Returns the folder that tests are given as {@code -Dcoherence.data=DIR}. */
  public static DataFolder fromProperty() {
    return new DataFolder(Path.of(System.getProperty("coherence.data", "(coherence.data unset)")));
  }

  public Path resolve(String file) {
    return root.resolve(file);
  }

  /** Returns the records of a JSONL file with all their fields, whether or not they hold a text. */
  public List<JsonNode> records(String file) {
    ObjectMapper json = new ObjectMapper();
    List<JsonNode> records = new ArrayList<>();
    try (Stream<Entry> entries = Input.of(resolve(file)).entries()) {
      for (Entry entry : entries.toList()) {
        records.add(
            json.readTree(
                entry
                    .json()
                    .orElseThrow(
                        () ->
                            new InvalidInputException(
                                entry.problem().orElse(file + " is not JSONL")))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return records;
  }

  /** Returns the documents of a file as examples, with all their labels. */
  public List<Example> examples(String file) {
    try (Stream<Entry> entries = Input.of(resolve(file)).entries()) {
      return entries.map(Entry::example).toList();
    }
  }

  /** Returns a treebank, such as {@code gum-dev}. */
  public List<Document> treebank(String name) {
    return examples("treebank/" + name + ".conllu.gz").stream()
        .map(example -> example.text().parse(NO_PARSER))
        .toList();
  }

  /** Returns a set such as {@code accidents-train}, as sentences with their permutations. */
  public List<Example> ordering(String set) {
    return examples("ordering/" + set + ".jsonl");
  }

  /** Returns the authors' grids of a set such as {@code accidents-train}. */
  public Corpus grids(String set) {
    return Corpus.of(examples("ordering/" + set + ".grids.jsonl.gz")).named(set);
  }

  /** Returns the DUC 2003 summaries with the pairs of {@code train} or {@code test}. */
  public Corpus summaries(String split) {
    List<Corpus.Pair> pairs = Input.of(resolve("rated/duc2003-pairs-" + split + ".tsv")).pairs();
    return Corpus.of(examples("rated/duc2003.jsonl")).withPairs(pairs).named("DUC 2003");
  }
}
