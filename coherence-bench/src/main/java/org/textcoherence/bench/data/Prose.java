package org.textcoherence.bench.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A document of running prose, without the date line and the headings that give an order away.
 *
 * @param index its line in its file, from 0
 */
public record Prose(int index, String id, String genre, String text) {
  private static final Pattern ENDS_A_SENTENCE = Pattern.compile("[.!?:;—\"”’'][\\s\"”’')\\]_]*$");
  private static final Splitter PARAGRAPHS = Splitter.onPattern("\n\\s*\n").trimResults();

  /** Reads {@code oanc}, {@code fiction}, {@code onestop} or {@code wikinews}. */
  public static List<Prose> read(DataFolder data, String name) {
    List<Prose> documents = new ArrayList<>();
    for (JsonNode record : data.records("prose/" + name + ".jsonl.gz")) {
      String text =
          PARAGRAPHS
              .splitToStream(record.get("text").asText())
              .filter(paragraph -> ENDS_A_SENTENCE.matcher(paragraph).find())
              .collect(joining("\n\n"));
      documents.add(
          new Prose(
              documents.size(), record.get("id").asText(), record.get("genre").asText(), text));
    }
    return documents;
  }
}
