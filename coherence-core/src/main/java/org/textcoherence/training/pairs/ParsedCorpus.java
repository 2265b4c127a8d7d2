package org.textcoherence.training.pairs;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Passes over a corpus in parallel. A small one is parsed once, a large one on each pass. */
public final class ParsedCorpus {
  private static final long MOST_CHARACTERS_TO_KEEP = 2_000_000;

  /** An example, and its text as a document or a bare grid. */
  public record Entry(int index, Example example, Text parsed) {}

  private record Numbered(int index, Example example) {}

  private final Corpus corpus;
  private final Pipeline pipeline;
  private final Options options;
  private final CorpusSurvey survey;
  private final Map<Integer, Text> kept = new ConcurrentHashMap<>();

  public ParsedCorpus(Corpus corpus, Pipeline pipeline, Options options) {
    this.corpus = corpus;
    this.pipeline = pipeline;
    this.options = options;
    this.survey = new CorpusSurvey(corpus);
  }

  CorpusSurvey survey() {
    return survey;
  }

  /** Returns the work's result for each example, in order. */
  public <R> List<R> collect(String task, Function<Entry, R> work) {
    return collect(task, (index, example) -> true, work);
  }

  <R> List<R> collect(String task, BiPredicate<Integer, Example> wanted, Function<Entry, R> work) {
    try (Stream<R> results = stream(task, wanted, work)) {
      return results.toList();
    }
  }

  <R> Stream<R> stream(String task, BiPredicate<Integer, Example> wanted, Function<Entry, R> work) {
    AtomicInteger read = new AtomicInteger();
    Stream<Numbered> examples =
        corpus
            .examples()
            .sequential()
            .map(example -> new Numbered(read.getAndIncrement(), example))
            .filter(next -> wanted.test(next.index(), next.example()));
    return options
        .batch()
        .map(
            examples,
            next -> next.example().text().length(),
            next -> Map.entry(next.index(), run(next, work)))
        .map(
            result -> {
              options.progress().update(task, result.getKey() + 1L, survey.examples);
              return result.getValue();
            });
  }

  private <R> R run(Numbered next, Function<Entry, R> work) {
    try {
      return work.apply(new Entry(next.index(), next.example(), parsed(next)));
    } catch (InvalidInputException e) {
      throw new InvalidInputException("In '" + next.example().id() + "': " + e.getMessage(), e);
    }
  }

  private Text parsed(Numbered next) {
    Text text = kept.getOrDefault(next.index(), next.example().text());
    if (text.grid().isPresent()) {
      return text;
    }
    String context = pipeline.readsContext() ? text.context().flatMap(Text::source).orElse("") : "";
    Text parsed = Text.of(pipeline.parse(text)).withContext(context);
    if (survey.characters <= MOST_CHARACTERS_TO_KEEP) {
      kept.put(next.index(), parsed);
    }
    return parsed;
  }
}
