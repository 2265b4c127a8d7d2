package org.textcoherence.ordering;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Sentence;
import org.textcoherence.judging.Judgement;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Score;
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
  private final Unit unit;
  private final Layout layout;

  private Ordering(Units given, int[] order, Unit unit, Layout layout, Judgement judgement) {
    this.order = List.copyOf(Ints.asList(order));
    this.units = given.reordered(order);
    this.document = units.joined();
    this.score = judgement.scoreOf(units.indices());
    this.unit = unit;
    this.layout = layout;
  }

  /** What is moved as a whole. */
  public enum Unit {
    /** Each sentence. All else stays in place. */
    SENTENCE,
    /** Each paragraph, with the headings before it and the lists, code and tables after it. */
    PARAGRAPH
  }

  /**
   * Searches on the pipeline's scores of pairs or, if it has none, for the order that scores
   * highest. Most callers want {@code Coherence.order}.
   *
   * @throws InvalidInputException if there are more units than {@link Limits#sentencesToOrder()}
   */
  public static Ordering best(Judgement judgement, Unit unit) {
    Text text = judgement.text();
    Pipeline pipeline = judgement.pipeline();
    refuseEarly(text, unit, pipeline);
    Document document =
        text.grid().isPresent() ? pipeline.parse(text) : judgement.analysis().document();
    Optional<String> source = sourceOf(text, document);
    Units units;
    Layout layout;
    if (unit == Unit.SENTENCE) {
      units = Units.ofSentences(document);
      layout = layoutOfSentences(text, document);
    } else if (source.isPresent()) {
      List<Span> spans = Paragraphs.of(text, document);
      units = Units.of(spans, source.get(), document);
      layout = Layout.around(spans, source.get());
    } else {
      units = Units.ofParagraphs(document);
      layout = Layout.joinedBy("\n\n", units.size());
    }
    check(units.size(), "", unit, pipeline.limits());
    int[] movable = movable(units, unit, text);
    return new Ordering(units, search(units, movable, judgement), unit, layout, judgement);
  }

  /** Among tagged paragraphs, HTML text without a tag would run into its new neighbour. */
  private static int[] movable(Units units, Unit unit, Text text) {
    boolean tagged = text.isHtml() && units.texts().stream().anyMatch(Layout::isTagged);
    return IntStream.range(0, units.size())
        .filter(
            i ->
                unit == Unit.SENTENCE
                    ? !SplitMarkup.isIn(units.document().sentence(i))
                    : !tagged || Layout.isTagged(units.texts().get(i)))
        .toArray();
  }

  /** Orders some of the units among their own places. */
  private static int[] search(Units units, int[] movable, Judgement judgement) {
    int[] canonical = units.canonicalOrder(movable);
    Units sorted = units.reordered(canonical);
    int[] best =
        sorted
            .pairScores(some -> judgement.of(some).pairScores())
            .map(scores -> new PairSearch(sorted.size(), scores).best())
            .orElseGet(() -> new Search(sorted.size(), objective(sorted, judgement)).best());
    int[] order = IntStream.range(0, units.size()).toArray();
    for (int i = 0; i < movable.length; i++) {
      order[movable[i]] = canonical[best[i]];
    }
    return order;
  }

  /**
   * Finds the place for one more sentence that scores highest, and leaves the others in their
   * order. Of equally good places it takes the latest. Most callers want {@code Coherence.insert}.
   *
   * @throws InvalidInputException past {@link Limits#sentencesToOrder()}
   */
  public static Ordering bestPlace(Judgement shorter, String sentence) {
    Judgement judgement = shorter.plus(sentence);
    Document all = judgement.analysis().document();
    judgement.pipeline().limits().checkOrderable(all.size());
    Text text = shorter.text();
    Document document = all.withSentences(all.sentences().subList(0, all.size() - 1));
    Units units = Units.ofSentences(all);
    int[] given = IntStream.range(0, all.size()).toArray();
    BestOrder best = new BestOrder(given, objective(units, judgement));
    for (int place = given.length - 2; place >= 0; place--) {
      best.offer(Moves.moved(given, given.length - 1, 1, place));
    }
    Layout layout =
        layoutOfSentences(text, document).withPlaceAt(Ints.indexOf(best.order(), document.size()));
    return new Ordering(units, best.order(), Unit.SENTENCE, layout, judgement);
  }

  /** Returns the source, if the parser's offsets lead back to it. */
  private static Optional<String> sourceOf(Text text, Document document) {
    return text.source()
        .filter(
            source ->
                document.sentences().stream()
                    .allMatch(s -> !s.text().isBlank() && source.startsWith(s.text(), s.start())));
  }

  private static Layout layoutOfSentences(Text text, Document document) {
    return sourceOf(text, document).isPresent()
        ? Layout.aroundSentences(text, document)
        : Layout.joinedBy(" ", document.size());
  }

  /** Parsing a book only to refuse it would take many seconds. */
  private static void refuseEarly(Text text, Unit unit, Pipeline pipeline) {
    Limits limits = pipeline.limits();
    long enough = (long) limits.sentencesToOrder() * CHARACTERS_PER_SENTENCE;
    if (text.length() > enough) {
      limits.check(text);
      List<Block> blocks = text.blocks();
      if (unit == Unit.PARAGRAPH) {
        long paragraphs = blocks.stream().filter(b -> b.kind() == Block.Kind.PARAGRAPH).count();
        check((int) paragraphs, "", unit, limits);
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

  private static ToDoubleFunction<int[]> objective(Units units, Judgement judgement) {
    return order ->
        judgement
            .scoreOf(units.reordered(order).indices())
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

  /** Returns the text with its sentences or paragraphs in this order, and all else in place. */
  @Override
  public String toString() {
    return unit == Unit.SENTENCE
        ? layout.withSentences(units.texts(), order)
        : layout.withParagraphs(units.texts());
  }
}
