package org.textcoherence.neural.internal.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.neural.internal.llama.Continuation;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.Likelihoods;
import org.textcoherence.neural.internal.llama.StateListener;
import org.textcoherence.spi.ProgressListener;

/** Collects what the model should read, so that short passages share a pass. */
final class ReadingQueue {
  /** Under so many tokens, a reading is over before anyone would look for its progress. */
  private static final int WORTH_REPORTING = 4000;

  private final LanguageModel model;
  private final ReadingMethod method;
  private final List<Continuation> asked = new ArrayList<>();
  private final List<Likelihoods> answers = new ArrayList<>();

  ReadingQueue(LanguageModel model, ReadingMethod method) {
    this.method = method;
    this.model = model;
  }

  /** Asks how likely some tokens are after others. The answer is there after {@link #run}. */
  Supplier<Likelihoods> ask(int[] lead, int[] wanted) {
    return ask(lead, wanted, null);
  }

  /** Also has the hidden states reported, during {@link #run}. */
  Supplier<Likelihoods> ask(int[] lead, int[] wanted, @Nullable StateListener listener) {
    int from = asked.size();
    asked.addAll(Windows.of(model, method, lead, wanted, listener));
    int to = asked.size();
    return () -> Likelihoods.join(answers.subList(from, to));
  }

  void run(ProgressListener progress) {
    long total = asked.stream().mapToLong(Continuation::wanted).sum();
    AtomicLong done = new AtomicLong();
    answers.addAll(
        model.read(
            asked,
            method.softmax(),
            tokens -> {
              if (total >= WORTH_REPORTING) {
                progress.update("Reading (tokens)", done.addAndGet(tokens), total);
              }
            }));
  }
}
