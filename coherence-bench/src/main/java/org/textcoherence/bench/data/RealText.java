package org.textcoherence.bench.data;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.textcoherence.text.Text;

/** A record of the folder {@code real}: an answer, a document or a web page. */
public record RealText(String id, String genre, String source, boolean markdown, String prompt) {
  /** What a third of the documents serves the bundled models for. */
  public enum Fold {
    /** Nothing: they only report. */
    HELD_OUT,
    /** The extractors learn from their openings, if their file is one to train on. */
    TRAINING,
    /** Thresholds and percentiles. */
    CALIBRATION
  }

  /** Reads a file such as {@code answers}. A record's genre is its own, or else the file's name. */
  public static List<RealText> read(DataFolder data, String name) {
    return read(data, name, record -> true);
  }

  /** Reads the crawled pages that people kept, or those that they dropped. */
  public static List<RealText> pages(DataFolder data, boolean kept) {
    return read(data, "web", record -> record.get("keep").asBoolean() == kept);
  }

  /**
   * Returns the edited documents of all genres. Of news, fiction and speeches, those that are held
   * out.
   */
  public static List<RealText> edited(DataFolder data) {
    List<RealText> all = new ArrayList<>(read(data, "documents"));
    all.addAll(read(data, "web-articles"));
    News.unseen(data).forEach(each -> all.add(plain(each.id(), "news", each.text())));
    for (String genre : List.of("fiction", "speeches")) {
      Prose.read(data, genre).stream()
          .filter(each -> fold(each.id()) == Fold.HELD_OUT)
          .forEachOrdered(each -> all.add(plain(each.id(), genre, each.text())));
    }
    return all;
  }

  static Fold fold(String id) {
    return Fold.values()[
        Math.floorMod(
            Hashing.murmur3_32_fixed().hashUnencodedChars(id).asInt(), Fold.values().length)];
  }

  /** Answers to one request share a fold. */
  public Fold fold() {
    return fold(prompt.isEmpty() ? id : prompt);
  }

  public static RealText plain(String id, String genre, String source) {
    return new RealText(id, genre, source, false, "");
  }

  private static List<RealText> read(DataFolder data, String name, Predicate<JsonNode> wanted) {
    return data.records("real/" + name + ".jsonl.gz").stream()
        .filter(wanted)
        .map(
            record ->
                new RealText(
                    record.get("id").asText(),
                    record.path("genre").asText(name),
                    record.get("text").asText(),
                    record.has("prompt") || record.path("markup").asText().equals("markdown"),
                    record.path("prompt").asText()))
        .toList();
  }

  /** Returns the text, after its prompt if it has one. */
  public Text text() {
    return (markdown ? Text.ofMarkdown(source) : Text.of(source)).withContext(prompt);
  }

  public RealText withoutPrompt() {
    return new RealText(id, genre, source, markdown, "");
  }

  public RealText withSource(String other) {
    return new RealText(id, genre, other, markdown, prompt);
  }
}
