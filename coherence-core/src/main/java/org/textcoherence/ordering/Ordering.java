package org.textcoherence.ordering;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Sentence;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Score;
import org.textcoherence.spi.PairScores;
import org.textcoherence.text.Block;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;

/** An order of sentences or of paragraphs, and its score. */
public final class Ordering {
  /** A text with more characters than this for each unit allowed is counted before it is parsed. */
  private static final int CHARACTERS_PER_SENTENCE = 400;

  private final List<Integer> order;
  private final Units units;
  private final Document document;
  private final Score score;

  private Ordering(Units given, int[] order, Function<Document, Score> scoring) {
    this.order = List.copyOf(Ints.asList(order));
    this.units = given.reordered(order);
    this.document = units.joined();
    this.score = scoring.apply(document);
  }

  /** What is moved as a whole. */
  public enum Unit {
    /** Each sentence. What is not prose is left out. */
    SENTENCE,
    /** Each paragraph, with the headings before it and the lists, code and tables after it. */
    PARAGRAPH
  }

  /**
   * Searches for the order that scores highest. The sentences come out the same in whatever order
   * they went in.
   */
  public static Ordering best(Document document, Function<Document, Score> scoring) {
    return best(Units.ofSentences(document), unused -> Optional.empty(), scoring);
  }

  /**
   * Searches on the pipeline's scores of pairs or, if it has none, for the order that scores
   * highest. Most callers want {@code Coherence.order}.
   *
   * @throws InvalidInputException if there are more units than {@link Limits#sentencesToOrder()}
   */
  public static Ordering best(
      Text text, Unit unit, Pipeline pipeline, Function<Document, Score> scoring) {
    refuseEarly(text, unit, pipeline);
    Document document = pipeline.parse(text);
    Units units =
        unit == Unit.SENTENCE ? Units.ofSentences(document) : Units.ofParagraphs(text, document);
    check(units.size(), "", unit, pipeline.limits());
    return best(units, some -> pipeline.pairScores(pipeline.analyze(some)), scoring);
  }

  private static Ordering best(
      Units units,
      Function<Document, Optional<PairScores>> pairs,
      Function<Document, Score> scoring) {
    int[] canonical = units.canonicalOrder();
    Units sorted = units.reordered(canonical);
    int[] best =
        sorted
            .pairScores(pairs)
            .map(scores -> new PairSearch(sorted.size(), scores).best())
            .orElseGet(() -> new Search(sorted.size(), objective(sorted, scoring)).best());
    return new Ordering(units, Arrays.stream(best).map(i -> canonical[i]).toArray(), scoring);
  }

  /**
   * Moves the last sentence to the place that scores highest, and leaves the others in their order.
   * Of equally good places it takes the latest.
   */
  public static Ordering bestPlaceForLast(Document document, Function<Document, Score> scoring) {
    Units units = Units.ofSentences(document);
    int[] given = IntStream.range(0, document.size()).toArray();
    BestOrder best = new BestOrder(given, objective(units, scoring));
    for (int place = given.length - 2; place >= 0; place--) {
      best.offer(Moves.moved(given, given.length - 1, 1, place));
    }
    return new Ordering(units, best.order(), scoring);
  }

  /** Parsing a book only to refuse it would take many seconds. */
  private static void refuseEarly(Text text, Unit unit, Pipeline pipeline) {
    Limits limits = pipeline.limits();
    long enough = (long) limits.sentencesToOrder() * CHARACTERS_PER_SENTENCE;
    if (text.length() > enough) {
      limits.check(text);
      List<Block> blocks = text.blocks();
      if (unit == Unit.PARAGRAPH) {
        check(Units.paragraphStarts(blocks).size(), "", unit, limits);
      } else if (!blocks.isEmpty()) {
        String prose =
            blocks.stream()
                .filter(block -> block.kind() == Block.Kind.PARAGRAPH)
                .map(Block::text)
                .collect(joining("\n\n"));
        check(
            pipeline
                .parse(Text.of(prose.substring(0, (int) Math.min(prose.length(), enough))))
                .size(),
            "at least ",
            unit,
            limits);
      }
    }
  }

  private static void check(int count, String bound, Unit unit, Limits limits) {
    if (count > limits.sentencesToOrder()) {
      throw new InvalidInputException(
          "The text has "
              + bound
              + count
              + " "
              + unit.name().toLowerCase(Locale.ROOT)
              + "s to order and the limit is "
              + limits.sentencesToOrder()
              + ". Order one section at a time, or raise the limit");
    }
  }

  private static ToDoubleFunction<int[]> objective(Units units, Function<Document, Score> scoring) {
    return order ->
        scoring
            .apply(units.reordered(order).joined())
            .asOptional()
            .orElse(Double.NEGATIVE_INFINITY);
  }

  /** Returns, for each place, the index that its sentence or paragraph had when it was given. */
  public List<Integer> order() {
    return order;
  }

  /** Returns the sentences or the paragraphs in this order, each as the caller wrote it. */
  public List<String> units() {
    return units.texts();
  }

  /** Returns the sentences in this order. */
  public List<String> sentences() {
    return document.sentences().stream().map(Sentence::text).toList();
  }

  /** Returns the parsed sentences in this order. */
  public Document document() {
    return document;
  }

  /** Returns the model's score of the text in this order. */
  public Score score() {
    return score;
  }

  /** Returns the text in this order: sentences joined by spaces, or paragraphs by blank lines. */
  @Override
  public String toString() {
    return String.join(units.separator(), units.texts());
  }
}
