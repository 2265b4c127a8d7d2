package org.textcoherence.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.evaluation.Correlation.Coefficient;
import org.textcoherence.evaluation.Correlation.Point;
import org.textcoherence.spi.ProgressListener;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.ParsedCorpus;

/** Measures a model. Immutable. The same corpus and seed give the same figures on any threads. */
public final class Evaluator {
  private final Coherence coherence;
  private final Options options;

  private Evaluator(Coherence coherence, Options options) {
    this.coherence = coherence;
    this.options = options;
  }

  /** Returns an evaluator with seed 1 that uses all cores. */
  public static Evaluator of(Coherence coherence) {
    return new Evaluator(requireNonNull(coherence, "coherence"), Options.defaults());
  }

  /** Returns this evaluator with another seed for the corruptions. */
  public Evaluator withSeed(long seed) {
    return new Evaluator(coherence, options.withSeed(seed));
  }

  /** Returns this evaluator with another number of threads. */
  public Evaluator withThreads(int threads) {
    return new Evaluator(coherence, options.withThreads(threads));
  }

  /** Returns this evaluator with a listener to its progress. */
  public Evaluator withProgress(ProgressListener progress) {
    return new Evaluator(coherence, options.withProgress(progress));
  }

  /**
   * Returns an evaluator that carries the chains of the original order into each permutation, as
   * the papers did. That leaks the answer, so label such a figure "oracle coreference".
   */
  public Evaluator withOracleCoreference(boolean on) {
    return new Evaluator(coherence, options.withOracle(on));
  }

  /**
   * Scores the corpus's pairs and rated texts. Where it has no labels and names no corruptions,
   * each text meets up to 20 distinct shuffles.
   *
   * @throws InvalidInputException if there is nothing to measure
   */
  public Evaluation evaluate(Corpus corpus) {
    Pairing pairing =
        new Pairing(corpus, coherence.pipeline(), options, List.of(Corruption.SHUFFLE));
    Evaluation evaluation =
        new Evaluation(pairing.measure("Scoring", text -> coherence.judge(text).score()));
    if (evaluation.pairs() == 0 && evaluation.correlation().isEmpty()) {
      throw pairing.noPairs();
    }
    return evaluation;
  }

  /**
   * Shuffles each text, has the model order it, and returns the mean Kendall's τ with the original
   * order: 1 for the same order, 0 for chance and -1 for the reverse.
   */
  public Estimate ordering(Corpus corpus) {
    return meanOverTexts(corpus, "Ordering", this::tau);
  }

  /**
   * Takes out each sentence in turn and has the model put it back. Returns the share that regain
   * their place, as a mean over texts. A tie with another place counts as wrong.
   */
  public Estimate insertion(Corpus corpus) {
    return meanOverTexts(corpus, "Inserting", (document, random) -> shareReinserted(document));
  }

  private Estimate meanOverTexts(
      Corpus corpus, String task, ToDoubleBiFunction<Document, Random> measure) {
    List<OptionalDouble> values =
        new ParsedCorpus(corpus, coherence.pipeline(), options)
            .collect(
                task,
                entry -> {
                  Document document = coherence.pipeline().parse(entry.parsed());
                  Random random = options.random(entry.index());
                  return document.size() < 2
                      ? OptionalDouble.empty()
                      : OptionalDouble.of(measure.applyAsDouble(document, random));
                });
    return Bootstrap.mean(values.stream().flatMapToDouble(OptionalDouble::stream).toArray())
        .orElseThrow(() -> new InvalidInputException("No text of the corpus has two sentences"));
  }

  private double tau(Document document, Random random) {
    List<Integer> shuffled = indices(document);
    Collections.shuffle(shuffled, random);
    List<Integer> found = coherence.order(Text.of(document.reorder(shuffled))).order();
    return Coefficient.KENDALL.of(
        IntStream.range(0, found.size())
            .mapToObj(place -> new Point(place, shuffled.get(found.get(place))))
            .toList());
  }

  private double shareReinserted(Document document) {
    coherence.pipeline().limits().checkOrderable(document.size());
    OptionalDouble original = coherence.score(Text.of(document)).asOptional();
    if (original.isEmpty()) {
      return 0;
    }
    long regained =
        IntStream.range(0, document.size())
            .filter(sentence -> isBestPlaced(document, sentence, original.getAsDouble()))
            .count();
    return (double) regained / document.size();
  }

  private boolean isBestPlaced(Document document, int sentence, double original) {
    for (int place = 0; place < document.size(); place++) {
      List<Integer> order = indices(document);
      order.add(place, order.remove(sentence));
      if (place != sentence
          && coherence.score(Text.of(document.reorder(order))).asOptional().orElse(original)
              >= original) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> indices(Document document) {
    return IntStream.range(0, document.size())
        .boxed()
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
