package org.textcoherence.batch;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.interruption.Interruption;

/** Maps a stream on several threads. The results are the same for any number of them. */
public final class Batch {
  private static final int MOST_THREADS = 1024;

  private final int threads;

  private Batch(int threads) {
    this.threads = threads;
  }

  /** Uses one thread per processor. */
  public static Batch onAllCores() {
    return onThreads(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  /** Uses the given number of threads. With one, the caller's thread does the work. */
  public static Batch onThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new ConfigurationException(
          "The number of threads is " + threads + "; it must be from 1 to " + MOST_THREADS);
    }
    return new Batch(threads);
  }

  /**
   * Returns the results in input order, reading a few inputs per thread ahead of the caller. An
   * exception, from the work or the input, is thrown in its result's place. Closing the results
   * stops the work and closes the inputs.
   */
  public <T, R> Stream<R> map(Stream<T> inputs, Function<? super T, ? extends R> work) {
    return map(inputs, input -> ReadAhead.CHARACTERS_PER_THREAD / 8, work);
  }

  /**
   * Maps inputs whose sizes are known, in characters. It reads further ahead where they are short,
   * which keeps all threads busy, and less far where they are long, which bounds the memory.
   */
  public <T, R> Stream<R> map(
      Stream<T> inputs, ToLongFunction<? super T> size, Function<? super T, ? extends R> work) {
    if (threads == 1) {
      return inputs
          .sequential()
          .map(
              input -> {
                Interruption.check();
                return work.apply(input);
              });
    }
    ReadAhead<T, R> results = new ReadAhead<>(inputs.iterator(), size, work, threads);
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(results, Spliterator.ORDERED), false)
        .onClose(results::stop)
        .onClose(inputs::close);
  }
}
