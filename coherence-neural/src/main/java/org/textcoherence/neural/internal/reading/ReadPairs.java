package org.textcoherence.neural.internal.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.Likelihoods;
import org.textcoherence.spi.ProgressListener;

/** A document's sentences, each read alone, as an opening, and after each of the others. */
public final class ReadPairs {
  private static final int MOST_TOKENS = 24;
  private static final int FEWEST_TOKENS = 2;

  /** Pairs grow with the square of the sentences, so less of each is read to stay near this. */
  private static final int BUDGET = 10_000;

  private final List<Supplier<Likelihoods>> alone = new ArrayList<>();
  private final List<Supplier<Likelihoods>> openings = new ArrayList<>();
  private final List<List<Supplier<Likelihoods>>> followers = new ArrayList<>();
  private final List<List<Supplier<Likelihoods>>> nextWords = new ArrayList<>();

  /** Reads the sentences, and asks of each how likely the words are to come next. */
  public ReadPairs(
      Document document, List<String> words, LanguageModel model, ProgressListener progress) {
    ReadingQueue errands = new ReadingQueue(model, ReadingMethod.EXACT);
    int[] excerpt = model.encode(ReadableDocument.EXCERPT);
    List<int[]> tokens = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      String text = PlainSpelling.of(sentence);
      int[] own = model.encode(text.isEmpty() ? "" : " " + text);
      tokens.add(own);
      alone.add(errands.ask(excerpt, Windows.join(own, model.encode("\n"))));
      openings.add(errands.ask(new int[0], model.encode(text)));
    }
    int size = tokens.size();
    int share = Math.max(FEWEST_TOKENS, Math.min(MOST_TOKENS, BUDGET / Math.max(1, size * size)));
    for (int first = 0; first < size; first++) {
      int[] lead = Windows.join(excerpt, tokens.get(first));
      List<Supplier<Likelihoods>> row = new ArrayList<>();
      for (int second = 0; second < size; second++) {
        int length = second == first ? 0 : Math.min(share, tokens.get(second).length);
        row.add(errands.ask(lead, Arrays.copyOf(tokens.get(second), length)));
      }
      followers.add(row);
      nextWords.add(words.stream().map(word -> errands.ask(lead, model.encode(word))).toList());
    }
    errands.run(progress);
  }

  /** Returns the number of sentences. */
  public int size() {
    return alone.size();
  }

  /** Returns how much the first sentence raises the log-probability of the second's tokens. */
  public double[] gains(int first, int second) {
    Likelihoods after = followers.get(first).get(second).get();
    Likelihoods lone = alone.get(second).get();
    return IntStream.range(0, after.size())
        .mapToDouble(token -> after.logProbability(token) - lone.logProbability(token))
        .toArray();
  }

  /** Returns how much likelier a sentence is at the start of a text than in the middle. */
  public double opening(int sentence) {
    Likelihoods lone = alone.get(sentence).get();
    return sum(openings.get(sentence).get()) - sum(lone.slice(0, lone.size() - 1));
  }

  /** Returns the log-probability that one of the words comes straight after a sentence. */
  public double next(int sentence, int word) {
    return sum(nextWords.get(sentence).get(word).get());
  }

  private static double sum(Likelihoods tokens) {
    return IntStream.range(0, tokens.size()).mapToDouble(tokens::logProbability).sum();
  }
}
