package org.textcoherence.ordering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.PairScores;

/**
 * What is moved as a whole: sentences, or paragraphs.
 *
 * @param sentences the indices of each unit's sentences
 * @param texts each unit as the caller wrote it
 */
record Units(Document document, List<List<Integer>> sentences, List<String> texts) {
  static Units ofSentences(Document document) {
    return new Units(
        document,
        IntStream.range(0, document.size()).mapToObj(List::of).toList(),
        document.sentences().stream().map(Sentence::text).toList());
  }

  /** Returns the paragraphs that a parser marked. */
  static Units ofParagraphs(Document document) {
    List<List<Integer>> groups = runs(document, Sentence::paragraph);
    return new Units(
        document, groups, groups.stream().map(each -> document.reorder(each).toString()).toList());
  }

  static Units of(List<Span> spans, String source, Document document) {
    int[] starts = spans.stream().mapToInt(Span::start).toArray();
    List<List<Integer>> groups =
        runs(
            document,
            sentence -> {
              int found = Arrays.binarySearch(starts, sentence.start());
              return found >= 0 ? found : Math.max(0, -found - 2);
            });
    return new Units(document, groups, spans.stream().map(span -> span.of(source)).toList());
  }

  private static List<List<Integer>> runs(Document document, ToIntFunction<Sentence> unit) {
    List<List<Integer>> runs = new ArrayList<>();
    for (int i = 0; i < document.size(); i++) {
      if (i == 0
          || unit.applyAsInt(document.sentence(i)) != unit.applyAsInt(document.sentence(i - 1))) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(i);
    }
    return runs;
  }

  int size() {
    return sentences.size();
  }

  /** Returns these units in another order, of which some may be left out. */
  Units reordered(int[] order) {
    return new Units(
        document,
        Arrays.stream(order).mapToObj(sentences::get).toList(),
        Arrays.stream(order).mapToObj(texts::get).toList());
  }

  /** Returns the units' sentences, one unit after another. */
  Document joined() {
    return document.reorder(indices());
  }

  List<Integer> indices() {
    return sentences.stream().flatMap(List::stream).toList();
  }

  /** Returns some units in an order that does not depend on the one in which they were given. */
  int[] canonicalOrder(int[] some) {
    return Arrays.stream(some)
        .boxed()
        .sorted(Comparator.comparing(texts::get))
        .mapToInt(index -> index)
        .toArray();
  }

  /** Scores each two units by their first and last sentences, if the model scores pairs. */
  Optional<PairScores> pairScores(Function<List<Integer>, Optional<PairScores>> scoring) {
    List<Integer> ends = new ArrayList<>();
    int[] heads = new int[size()];
    int[] tails = new int[size()];
    for (int unit = 0; unit < size(); unit++) {
      List<Integer> own = sentences.get(unit);
      heads[unit] = ends.size();
      ends.addAll(own.size() == 1 ? own : List.of(own.get(0), own.get(own.size() - 1)));
      tails[unit] = ends.size() - 1;
    }
    return scoring
        .apply(ends)
        .map(
            pairs ->
                new PairScores() {
                  @Override
                  public double precedes(int first, int second) {
                    double ofHeads = pairs.precedes(heads[first], heads[second]);
                    return ends.size() == size()
                        ? ofHeads
                        : ofHeads + pairs.precedes(tails[first], tails[second]) / 2;
                  }

                  @Override
                  public double adjoins(int first, int second) {
                    return pairs.adjoins(tails[first], heads[second]);
                  }

                  @Override
                  public double opens(int unit) {
                    return pairs.opens(heads[unit]);
                  }
                });
  }
}
