package org.textcoherence.training.pairs;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.textcoherence.api.Document;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Draws passages of many lengths from the openings and the middles of a corpus's documents. */
public final class PassageSampler {
  private static final int[] SIZES = {2, 3, 4, 5, 5, 6, 7, 8, 10, 10, 12, 14, 20};
  private static final int SENTENCES_PER_PASSAGE = 7;
  private static final int MOST_PER_DOCUMENT = 12;

  /** A document is also taken up to this length, if it is longer than every passage. */
  private static final int LONGEST = 200;

  /** Passages stay in memory, so of a larger corpus only a share is drawn. */
  private static final double MOST_CHARACTERS = 25_000_000;

  private PassageSampler() {}

  /**
   * Returns parsed passages. Those of one document, or of one group of documents, share a group.
   */
  public static List<Example> sample(Corpus corpus, Pipeline pipeline, Options options) {
    ParsedCorpus parsed = new ParsedCorpus(corpus, pipeline, options);
    double share = MOST_CHARACTERS / Math.max(1, parsed.survey().usableCharacters);
    List<List<Example>> drawn =
        parsed.collect(
            "Drawing passages",
            (index, example) -> options.random(~index).nextDouble() < share,
            entry ->
                passages(entry, pipeline.parse(entry.parsed()), options.random(entry.index())));
    return drawn.stream().flatMap(List::stream).toList();
  }

  private static List<Example> passages(
      ParsedCorpus.Entry entry, Document document, Random random) {
    List<Integer> all =
        Contrasts.range(0, document.size()).stream()
            .filter(i -> document.sentence(i).size() > 0)
            .toList();
    String context = entry.parsed().context().flatMap(Text::source).orElse("");
    int longestSize = SIZES[SIZES.length - 1];
    int count =
        all.size() < (context.isEmpty() ? 2 : 1)
            ? 0
            : Ints.constrainToRange(all.size() / SENTENCES_PER_PASSAGE, 1, MOST_PER_DOCUMENT);
    List<List<Integer>> passages = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int size =
          Math.min(all.size(), count == 1 ? longestSize : SIZES[random.nextInt(SIZES.length)]);
      int start = i % 3 == 0 ? 0 : random.nextInt(all.size() - size + 1);
      passages.add(List.copyOf(all.subList(start, start + size)));
    }
    if (all.size() > 3 * longestSize) {
      passages.add(
          List.copyOf(
              all.subList(
                  0, Math.min(all.size(), longestSize + random.nextInt(LONGEST - longestSize)))));
    }
    Example source = entry.example();
    String group = source.group().orElse(Integer.toString(entry.index()));
    return passages.stream()
        .map(
            passage ->
                Example.builder(
                        source.id(),
                        Text.of(document.reorder(passage))
                            .withContext(passage.get(0).equals(all.get(0)) ? context : ""))
                    .group(group)
                    .build())
        .toList();
  }
}
