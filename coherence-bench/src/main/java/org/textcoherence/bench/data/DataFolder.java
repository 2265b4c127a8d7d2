package org.textcoherence.bench.data;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/** The public corpora, as examples. */
public final class DataFolder {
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

  /** Returns the records of a JSONL file, which may be gzipped. */
  public List<JsonNode> records(String file) {
    ObjectMapper json = new ObjectMapper();
    try (InputStream raw = Files.newInputStream(resolve(file));
        InputStream in = file.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
      return json.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the records of a JSONL file as examples, with all their labels. */
  public List<Example> examples(String file) {
    return records(file).stream().map(DataFolder::example).toList();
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
    try (Stream<String> lines = Files.lines(resolve("rated/duc2003-pairs-" + split + ".tsv"))) {
      List<Corpus.Pair> pairs =
          lines
              .skip(1)
              .map(Splitter.on('\t')::splitToList)
              .map(ids -> new Corpus.Pair(ids.get(0), ids.get(1)))
              .toList();
      return Corpus.of(examples("rated/duc2003.jsonl")).withPairs(pairs).named("DUC 2003");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Example example(JsonNode record) {
    String id = record.get("id").asText();
    if (record.has("original")) {
      Function<JsonNode, Text> grid = node -> Text.of(GridFile.read(node.asText(), id));
      return Example.builder(id, grid.apply(record.get("original")))
          .permutedTexts(list(record.path("permutations"), grid))
          .build();
    }
    Text text =
        record.has("text")
            ? Text.of(record.get("text").asText())
            : Text.ofSentences(list(record.get("sentences"), JsonNode::asText));
    Example.Builder example =
        Example.builder(id, text)
            .ratings(list(record.path("ratings"), JsonNode::asDouble))
            .permutations(list(record.path("permutations"), p -> list(p, JsonNode::asInt)));
    if (record.has("group")) {
      example.group(record.get("group").asText());
    }
    if (record.has("rating")) {
      example.rating(record.get("rating").asDouble());
    }
    return example.build();
  }

  private static <T> List<T> list(JsonNode array, Function<JsonNode, T> element) {
    return array.valueStream().map(element).toList();
  }
}
