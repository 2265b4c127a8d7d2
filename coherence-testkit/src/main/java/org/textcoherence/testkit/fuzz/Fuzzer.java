package org.textcoherence.testkit.fuzz;

import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.textcoherence.api.CoherenceException;

/**
 * Feeds mutants of valid samples to a reader. The reader must end, and may throw only a {@link
 * CoherenceException} or an {@link IOException}. The system properties {@code fuzz.runs} and {@code
 * fuzz.seed} ask for more inputs, or for other ones.
 *
 * @param <T> the type of input
 */
public final class Fuzzer<T> {
  private static final int DEFAULT_RUNS = 500;
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);

  private final Function<Mutations, T> mutant;
  private final int runs;
  private final Duration timeout;

  private Fuzzer(Function<Mutations, T> mutant, int runs, Duration timeout) {
    this.mutant = mutant;
    this.runs = runs;
    this.timeout = timeout;
  }

  /** Returns a fuzzer of a text format. */
  public static Fuzzer<String> ofText(String... samples) {
    List<String> all = atLeastOne(List.of(samples));
    return new Fuzzer<>(mutations -> mutations.text(all), DEFAULT_RUNS, DEFAULT_TIMEOUT);
  }

  /** Returns a fuzzer of a binary format. */
  public static Fuzzer<byte[]> ofBytes(byte[]... samples) {
    List<byte[]> all = atLeastOne(List.of(samples));
    return new Fuzzer<>(mutations -> mutations.bytes(all), DEFAULT_RUNS, DEFAULT_TIMEOUT);
  }

  /** Sets the number of inputs for when {@code fuzz.runs} is not set. It is 500 by default. */
  public Fuzzer<T> runs(int count) {
    return new Fuzzer<>(mutant, count, timeout);
  }

  /** Sets how long one input may take before it counts as a hang. It is a minute by default. */
  Fuzzer<T> timeout(Duration limit) {
    return new Fuzzer<>(mutant, runs, limit);
  }

  /**
   * Runs the reader on each mutant, one at a time.
   *
   * @throws AssertionError with the seed and the input, if it hangs or throws anything undocumented
   */
  public void run(Target<T> reader) {
    long seed = Long.getLong("fuzz.seed", 1);
    Mutations mutations = new Mutations(new SplittableRandom(seed).nextLong());
    int count = Integer.getInteger("fuzz.runs", runs);
    ExecutorService worker = Executors.newSingleThreadExecutor(Fuzzer::daemon);
    try {
      for (int run = 1; run <= count; run++) {
        T input = mutant.apply(mutations);
        try {
          worker.submit(() -> read(reader, input)).get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
          throw new AssertionError(report("threw " + e.getCause(), seed, run, input), e.getCause());
        } catch (TimeoutException e) {
          throw new AssertionError(report("hung", seed, run, input), e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError("Fuzzing was interrupted", e);
    } finally {
      worker.shutdownNow();
    }
  }

  private boolean read(Target<T> reader, T input) throws Exception {
    try {
      reader.read(input);
      return true;
    } catch (CoherenceException | IOException refusal) {
      return false;
    }
  }

  private static String report(String what, long seed, int run, Object input) {
    String shown =
        input instanceof byte[] bytes
            ? "in Base64, is " + Base64.getEncoder().encodeToString(bytes)
            : "as a Java literal, is \"" + escaped(input.toString()) + '"';
    return String.format(
        Locale.ROOT,
        "The reader %s. Repeat it with -Dfuzz.seed=%d -Dfuzz.runs=%d. The input, %s",
        what,
        seed,
        run,
        shown);
  }

  private static String escaped(String text) {
    return text.chars().mapToObj(Fuzzer::escaped).collect(Collectors.joining());
  }

  private static String escaped(int c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      case '"', '\\' -> "\\" + (char) c;
      default -> c < ' ' || c > '~' ? String.format("\\u%04x", c) : Character.toString(c);
    };
  }

  private static <S> List<S> atLeastOne(List<S> samples) {
    if (samples.isEmpty()) {
      throw new IllegalArgumentException("Give at least one valid sample to mutate");
    }
    return samples;
  }

  // A reader that hangs must not keep the JVM alive.
  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "fuzzer");
    thread.setDaemon(true);
    return thread;
  }

  /**
   * The code under test. It may also assert something about what it read.
   *
   * @param <T> the type of input
   */
  @FunctionalInterface
  public interface Target<T> {
    /** Reads one input. */
    void read(T input) throws Exception;
  }
}
