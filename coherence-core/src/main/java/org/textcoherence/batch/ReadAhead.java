package org.textcoherence.batch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Keeps a bounded window of groups of inputs at work, and hands out their results in order. */
final class ReadAhead<T, R> implements Iterator<R> {
  static final long CHARACTERS_PER_THREAD = 250_000;
  private static final int GROUPS_PER_THREAD = 256;

  /** After so long with nothing to do, the writer is taken to wait for an answer. */
  private static final long PAUSE_MILLIS = 10;

  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setNameFormat("coherence-batch").setDaemon(true).build();

  private record Job<R>(CompletableFuture<R> result, long size) {}

  private final Iterator<T> inputs;
  private final ToLongFunction<? super T> size;
  private final int groupSize;
  private final Function<List<T>, R> work;
  private final int threads;
  private final ExecutorService workers;
  private final ExecutorService reader;
  private final Queue<Job<R>> window = new ArrayDeque<>();
  private List<T> group = new ArrayList<>();

  /** The next input, or none at the end. */
  private @Nullable CompletableFuture<List<T>> reading;

  private long sizeOfWindow;
  private boolean exhausted;

  ReadAhead(
      Iterator<T> inputs,
      ToLongFunction<? super T> size,
      int groupSize,
      Function<List<T>, R> work,
      int threads,
      boolean interactive) {
    this.inputs = inputs;
    this.size = size;
    this.groupSize = groupSize;
    this.work = work;
    this.threads = threads;
    workers = pool(threads);
    reader = interactive ? pool(1) : MoreExecutors.newDirectExecutorService();
  }

  @Override
  public boolean hasNext() {
    while (!exhausted && hasRoom()) {
      CompletableFuture<List<T>> input =
          reading != null ? reading : CompletableFuture.supplyAsync(this::read, reader);
      reading = input;
      if (!window.isEmpty()) {
        await(CompletableFuture.anyOf(input, window.element().result()));
      } else if (!group.isEmpty()) {
        await(input.copy().completeOnTimeout(List.of(), PAUSE_MILLIS, TimeUnit.MILLISECONDS));
      } else {
        await(input);
      }
      if (input.isDone()) {
        take(input);
      } else if (window.isEmpty()) {
        submit();
      } else {
        break;
      }
    }
    return !window.isEmpty();
  }

  @Override
  public R next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Job<R> job = window.remove();
    sizeOfWindow -= job.size();
    await(job.result());
    try {
      return job.result().join();
    } catch (CompletionException e) {
      stop();
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }

  void stop() {
    exhausted = true;
    window.clear();
    workers.shutdownNow();
    reader.shutdownNow();
  }

  private boolean hasRoom() {
    return window.size() < threads
        || (window.size() < threads * GROUPS_PER_THREAD
            && sizeOfWindow < threads * CHARACTERS_PER_THREAD);
  }

  private List<T> read() {
    return inputs.hasNext() ? Collections.singletonList(inputs.next()) : List.of();
  }

  private void take(CompletableFuture<List<T>> input) {
    reading = null;
    exhausted = input.isCompletedExceptionally() || !group.addAll(input.join());
    if (group.size() == groupSize || (exhausted && !group.isEmpty())) {
      submit();
    }
    if (input.isCompletedExceptionally()) {
      // The results before a failing input are still due. This one throws in its place.
      window.add(new Job<>(input.thenApply(work), 0));
    }
    if (exhausted) {
      workers.shutdown();
      reader.shutdown();
    }
  }

  private void submit() {
    List<T> full = group;
    group = new ArrayList<>();
    long characters = full.stream().mapToLong(size).sum();
    window.add(
        new Job<>(CompletableFuture.supplyAsync(() -> work.apply(full), workers), characters));
    sizeOfWindow += characters;
  }

  private void await(Future<?> future) {
    try {
      future.get();
    } catch (ExecutionException expected) {
      // It is thrown when its turn comes.
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new CancellationException("The batch was interrupted");
    }
  }

  private static ExecutorService pool(int threads) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads, threads, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DAEMONS);
    // Idle threads end by themselves, so a stream that is never closed leaks none.
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }
}
