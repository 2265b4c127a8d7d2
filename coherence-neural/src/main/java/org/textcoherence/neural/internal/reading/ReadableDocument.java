package org.textcoherence.neural.internal.reading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.Likelihoods;
import org.textcoherence.neural.internal.llama.StateListener;
import org.textcoherence.spi.ProgressListener;

/** A document whose sentences have been read alone, and can be read in any order. */
public final class ReadableDocument {
  /** Tells the model that a sentence is cut from the middle of a text, and nothing else. */
  static final String EXCERPT = "[...]";

  private final LanguageModel model;
  private final ReadingMethod method;
  private final ProgressListener progress;
  private final String context;
  private final List<String> sentences;
  private final List<int[]> tokens;
  private final List<Supplier<Likelihoods>> alone;
  private final List<Integer> givenOrder;
  private final Supplier<ReadText> asGiven;

  private ReadableDocument(
      Analysis analysis,
      LanguageModel model,
      ReadingMethod method,
      ProgressListener progress,
      ReadingQueue errands) {
    this.method = method;
    this.model = model;
    this.progress = progress;
    context =
        analysis.context().sentences().stream()
            .map(PlainSpelling::of)
            .collect(joining(" "))
            .strip();
    sentences = analysis.document().sentences().stream().map(PlainSpelling::of).toList();
    tokens = sentences.stream().map(each -> encode(each.isEmpty() ? "" : " " + each)).toList();
    int[] excerpt = encode(EXCERPT);
    alone = tokens.stream().map(each -> errands.ask(excerpt, each)).toList();
    givenOrder = analysis.givenOrder();
    asGiven = ask(givenOrder, errands);
  }

  /** Reads each document's sentences alone and in their given order, all in one batch. */
  public static List<ReadableDocument> readAll(
      List<Analysis> analyses,
      LanguageModel model,
      ReadingMethod method,
      ProgressListener progress) {
    ReadingQueue errands = new ReadingQueue(model, method);
    List<ReadableDocument> all =
        analyses.stream()
            .map(each -> new ReadableDocument(each, model, method, progress, errands))
            .toList();
    errands.run(progress);
    return all;
  }

  /** Returns the reading of an order. Any but the given one takes the model another pass. */
  public ReadText inOrder(List<Integer> order) {
    if (order.equals(givenOrder)) {
      return asGiven.get();
    }
    ReadingQueue errands = new ReadingQueue(model, method);
    Supplier<ReadText> text = ask(order, errands);
    errands.run(progress);
    return text.get();
  }

  private Supplier<ReadText> ask(List<Integer> order, ReadingQueue errands) {
    record Span(int place, int sentence, int from, int to, StatePool states) {}
    int[] places =
        IntStream.range(0, order.size()).filter(p -> tokens.get(order.get(p)).length > 0).toArray();
    UnaryOperator<Floats> readout = requireNonNullElse(method.readout(), UnaryOperator.identity());
    List<Integer> stream = new ArrayList<>();
    NavigableMap<Integer, Span> spans = new TreeMap<>();
    for (int place : places) {
      int sentence = order.get(place);
      String text = sentences.get(sentence);
      int[] own = spans.isEmpty() ? encode(text) : tokens.get(sentence);
      int from = stream.size();
      spans.put(
          from,
          new Span(place, sentence, from, from + own.length, new StatePool(own.length, readout)));
      // An item of a list has no stop, and would run on into the next.
      boolean open = Character.isLetterOrDigit(text.codePointBefore(text.length()));
      String after = spans.size() == places.length ? "\n" : open ? "." : "";
      stream.addAll(boxed(Windows.join(own, encode(after))));
    }
    // The state before a token is the state after the token before.
    StateListener pooling =
        (token, state) ->
            Optional.ofNullable(spans.lowerEntry(token))
                .map(Map.Entry::getValue)
                .filter(span -> token <= span.to())
                .ifPresent(span -> span.states().add(token - 1 - span.from(), state));
    Supplier<Likelihoods> asked =
        errands.ask(
            encode(context.isEmpty() ? "" : context + "\n\n"),
            stream.stream().mapToInt(Integer::intValue).toArray(),
            method.readout() == null ? null : pooling);
    return () -> {
      Likelihoods all = asked.get();
      List<ReadSentence> read = new ArrayList<>();
      for (Span span : spans.values()) {
        read.add(
            new ReadSentence(
                span.place(),
                boxed(tokens.get(span.sentence())),
                alone.get(span.sentence()).get(),
                all.slice(span.from(), span.to()),
                span.states().result()));
      }
      return new ReadText(
          boxed(encode(context.isEmpty() ? "" : " " + context)),
          read,
          read.isEmpty() ? 0 : all.logProbability(all.size() - 1));
    };
  }

  private int[] encode(String text) {
    return model.encode(text);
  }

  private static List<Integer> boxed(int[] tokens) {
    return IntStream.of(tokens).boxed().toList();
  }
}
