package org.textcoherence.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.conllu.ConlluDocument;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * A document of running prose, without the date line and the headings that give an order away.
 *
 * @param index its line in its file, from 0
 */
public record Prose(int index, String id, String genre, String text) {
  private static final Pattern ENDS_A_SENTENCE = Pattern.compile("[.!?:;—\"”’'][\\s\"”’')\\]_]*$");
  private static final Splitter PARAGRAPHS = Splitter.onPattern("\n\\s*\n").trimResults();

  /** Reads a file of the folder {@code prose}, such as {@code wikinews}. */
  public static List<Prose> read(DataFolder data, String name) {
    List<Prose> documents = new ArrayList<>();
    for (JsonNode record : data.records("prose/" + name + ".jsonl.gz")) {
      String text =
          PARAGRAPHS
              .splitToStream(record.get("text").asText())
              .filter(paragraph -> !paragraph.startsWith("## "))
              .filter(paragraph -> ENDS_A_SENTENCE.matcher(paragraph).find())
              .collect(joining("\n\n"));
      documents.add(
          new Prose(
              documents.size(), record.get("id").asText(), record.get("genre").asText(), text));
    }
    return documents;
  }

  /** Parses the whole sentences among the first characters. */
  public Document opening(int characters, Pipeline parser) {
    Document read = parser.parse(Text.of(text.substring(0, Math.min(text.length(), characters))));
    int whole = Math.max(0, read.size() - (text.length() > characters ? 1 : 0));
    return Examples.opening(read, whole);
  }

  /** Reads the texts of GUM's training documents, each under its title. */
  public static List<Prose> gum(DataFolder data) {
    Path file = data.resolve("treebank/gum-train.conllu.gz");
    List<Prose> documents = new ArrayList<>();
    try (Reader in =
        new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8)) {
      for (ConlluDocument read : Conllu.read(in, file.toString()).toList()) {
        List<Sentence> all = read.document().sentences();
        String text =
            IntStream.range(0, all.size())
                .filter(s -> s == 0 || ENDS_A_SENTENCE.matcher(all.get(s).text()).find())
                .mapToObj(s -> all.get(s).text())
                .collect(joining("\n\n"));
        documents.add(new Prose(documents.size(), "" + read.id(), "gum", text));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return documents;
  }
}
