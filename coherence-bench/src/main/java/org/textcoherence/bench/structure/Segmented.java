package org.textcoherence.bench.structure;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * A list of sentences with no sign of its structure, and the indices at which its true segments
 * start.
 */
public record Segmented(List<String> sentences, List<Integer> boundaries) {
  /** Reads Choi's texts. */
  public static List<Segmented> choi(DataFolder data) {
    return data.records("segments/choi-dev.jsonl.gz").stream()
        .map(
            text ->
                new Segmented(
                    text.get("sentences").valueStream().map(JsonNode::asText).toList(),
                    text.get("boundaries").valueStream().map(JsonNode::asInt).toList()))
        .toList();
  }

  /** Reads Wikipedia's articles, whose headings are taken out and give the boundaries. */
  public static List<Segmented> wikipedia(DataFolder data, Pipeline parser) {
    List<Segmented> articles = new ArrayList<>();
    for (JsonNode article : data.records("segments/wikipedia-dev.jsonl.gz")) {
      List<Sentence> all = parser.parse(Text.of(article.get("text").asText())).sentences();
      articles.add(
          new Segmented(
              all.stream().map(Sentence::plainText).toList(),
              IntStream.range(1, all.size())
                  .filter(i -> all.get(i).section() != all.get(i - 1).section())
                  .boxed()
                  .toList()));
    }
    return articles;
  }

  /** Returns the mean Pk of a model, in percent. */
  public static double pk(List<Segmented> texts, Coherence coherence) {
    return pk(
        texts,
        text ->
            coherence
                .segment(
                    Text.ofSentences(text.sentences),
                    SegmentOptions.defaults().withMaxSize(Integer.MAX_VALUE))
                .boundaries());
  }

  static double pk(List<Segmented> texts, Function<Segmented, List<Integer>> cutter) {
    return texts.stream().mapToDouble(text -> text.pk(cutter.apply(text))).average().orElseThrow();
  }

  /** Returns Beeferman's Pk in percent, with a window of half the mean true segment length. */
  double pk(List<Integer> found) {
    int window = (int) Math.max(1, Math.round(sentences.size() / (2.0 * (boundaries.size() + 1))));
    return IntStream.range(0, sentences.size() - window)
        .mapToDouble(
            from ->
                parts(boundaries, from, from + window) == parts(found, from, from + window)
                    ? 0
                    : 100)
        .average()
        .orElse(0);
  }

  /** Returns a cut after every so many sentences. */
  List<Integer> chunks(int size) {
    return IntStream.iterate(size, at -> at < sentences.size(), at -> at + size).boxed().toList();
  }

  private static boolean parts(List<Integer> cuts, int one, int other) {
    return cuts.stream().anyMatch(cut -> cut > one && cut <= other);
  }
}
