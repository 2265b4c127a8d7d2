package org.textcoherence.batch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Keeps a bounded window of inputs at work, and hands out their results in order. */
final class ReadAhead<T, R> implements Iterator<R> {
  static final long CHARACTERS_PER_THREAD = 250_000;
  private static final int INPUTS_PER_THREAD = 256;

  private record Job<R>(Future<R> result, long size) {}

  private final Iterator<T> inputs;
  private final ToLongFunction<? super T> size;
  private final Function<? super T, ? extends R> work;
  private final int threads;
  private final ThreadPoolExecutor workers;
  private final Queue<Job<R>> window = new ArrayDeque<>();
  private long sizeOfWindow;
  private boolean exhausted;

  ReadAhead(
      Iterator<T> inputs,
      ToLongFunction<? super T> size,
      Function<? super T, ? extends R> work,
      int threads) {
    this.inputs = inputs;
    this.size = size;
    this.work = work;
    this.threads = threads;
    workers =
        new ThreadPoolExecutor(
            threads, threads, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), ReadAhead::daemon);
    // Idle threads end by themselves, so a stream that is never closed leaks none.
    workers.allowCoreThreadTimeOut(true);
  }

  @Override
  public boolean hasNext() {
    while (!exhausted && hasRoom()) {
      readOne();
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
    try {
      return job.result().get();
    } catch (ExecutionException e) {
      stop();
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new CancellationException("The batch was interrupted");
    }
  }

  void stop() {
    exhausted = true;
    window.clear();
    workers.shutdownNow();
  }

  private boolean hasRoom() {
    return window.size() < threads
        || (window.size() < threads * INPUTS_PER_THREAD
            && sizeOfWindow < threads * CHARACTERS_PER_THREAD);
  }

  private void readOne() {
    try {
      if (inputs.hasNext()) {
        T input = inputs.next();
        Job<R> job = new Job<>(workers.submit(() -> work.apply(input)), size.applyAsLong(input));
        window.add(job);
        sizeOfWindow += job.size();
        return;
      }
    } catch (RuntimeException e) {
      // The results before a failing input are still due.
      window.add(new Job<>(CompletableFuture.failedFuture(e), 0));
    }
    exhausted = true;
    workers.shutdown();
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "coherence-batch");
    thread.setDaemon(true);
    return thread;
  }
}
