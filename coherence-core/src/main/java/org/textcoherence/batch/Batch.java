package org.textcoherence.batch;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.support.Interruption;

/** Maps a stream on several threads. The results are the same for any number of them. */
public final class Batch {
  private static final int MOST_THREADS = 1024;

  private final int threads;
  private final boolean interactive;

  private Batch(int threads, boolean interactive) {
    this.interactive = interactive;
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
    return new Batch(threads, false);
  }

  /**
   * Returns a batch for inputs whose writer may wait for each result, as through a pipe. It reads
   * them on a thread of its own, and holds no result back for the sake of a later input.
   */
  public Batch interactive() {
    return new Batch(threads, true);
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
    return mapGroups(inputs, size, 1, one -> Collections.<R>singletonList(work.apply(one.get(0))));
  }

  /** Maps several inputs at a time, for work that is faster so. It gives a result for each. */
  public <T, R> Stream<R> mapGroups(
      Stream<T> inputs, ToLongFunction<? super T> size, int most, Function<List<T>, List<R>> work) {
    Stream<List<R>> groups;
    if (threads == 1 && !interactive) {
      groups =
          Streams.stream(Iterators.partition(inputs.iterator(), most))
              .map(
                  group -> {
                    Interruption.check();
                    return work.apply(group);
                  });
    } else {
      ReadAhead<T, List<R>> results =
          new ReadAhead<>(inputs.iterator(), size, most, work, threads, interactive);
      groups = Streams.stream(results).onClose(results::stop);
    }
    return groups.flatMap(List::stream).onClose(inputs::close);
  }
}
