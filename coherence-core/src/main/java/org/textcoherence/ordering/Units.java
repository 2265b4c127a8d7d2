package org.textcoherence.ordering;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.PairScores;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/**
 * What is moved as a whole: sentences, or paragraphs.
 *
 * @param sentences the indices of each unit's sentences
 * @param texts each unit as the caller wrote it
 * @param separator what stands between two units
 */
record Units(
    Document document, List<List<Integer>> sentences, List<String> texts, String separator) {
  static Units ofSentences(Document document) {
    return new Units(
        document,
        IntStream.range(0, document.size()).mapToObj(List::of).toList(),
        document.sentences().stream().map(Sentence::text).toList(),
        " ");
  }

  /**
   * Returns paragraphs that hold all of the source between them. A heading goes with the paragraph
   * after it, and a list, code or a table with the one before.
   */
  static Units ofParagraphs(Text text, Document document) {
    NavigableSet<Integer> starts = paragraphStarts(text.blocks());
    List<List<Integer>> groups = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    for (int i = 0; i < document.size(); i++) {
      Sentence sentence = document.sentence(i);
      int start =
          text.source().isPresent()
              ? requireNonNull(starts.floor(sentence.start()))
              : sentence.paragraph();
      if (offsets.isEmpty() || start != offsets.get(offsets.size() - 1)) {
        groups.add(new ArrayList<>());
        offsets.add(start);
      }
      groups.get(groups.size() - 1).add(i);
    }
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      int unit = i;
      texts.add(
          text.source()
              .map(
                  source ->
                      source.substring(
                          unit == 0 ? 0 : offsets.get(unit),
                          unit + 1 < offsets.size() ? offsets.get(unit + 1) : source.length()))
              .map(String::stripTrailing)
              .orElseGet(() -> document.reorder(groups.get(unit)).toString()));
    }
    return new Units(document, groups, texts, "\n\n");
  }

  static NavigableSet<Integer> paragraphStarts(List<Block> blocks) {
    NavigableSet<Integer> starts = new TreeSet<>(Set.of(0));
    int heading = -1;
    boolean begun = false;
    for (Block block : blocks) {
      boolean prose = block.kind() == Block.Kind.PARAGRAPH || block.kind() == Block.Kind.LIST_ITEM;
      if (block.kind() == Block.Kind.HEADING && heading < 0) {
        heading = block.start();
      } else if (prose) {
        if (begun && (heading >= 0 || block.kind() == Block.Kind.PARAGRAPH)) {
          starts.add(heading >= 0 ? heading : block.start());
        }
        heading = -1;
        begun = true;
      }
    }
    return starts;
  }

  int size() {
    return sentences.size();
  }

  /** Returns these units in another order, of which some may be left out. */
  Units reordered(int[] order) {
    return new Units(
        document,
        Arrays.stream(order).mapToObj(sentences::get).toList(),
        Arrays.stream(order).mapToObj(texts::get).toList(),
        separator);
  }

  /** Returns the units' sentences, one unit after another. */
  Document joined() {
    return document.reorder(sentences.stream().flatMap(List::stream).toList());
  }

  /** Returns an order that does not depend on the one in which the units were given. */
  int[] canonicalOrder() {
    return IntStream.range(0, size())
        .boxed()
        .sorted(Comparator.comparing(texts::get))
        .mapToInt(index -> index)
        .toArray();
  }

  /** Scores each two units by their first and last sentences, if the model scores pairs. */
  Optional<PairScores> pairScores(Function<Document, Optional<PairScores>> scoring) {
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
        .apply(document.reorder(ends))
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
