package org.textcoherence.batch;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void keepsTheInputOrder(int threads) {
    assertThat(Batch.onThreads(threads).map(IntStream.range(0, 3000).boxed(), n -> n * 2))
        .containsExactlyElementsOf(IntStream.range(0, 3000).map(n -> n * 2).boxed().toList());
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 8", "3, 1", "3, 8"})
  void anInteractiveBatchAnswersBeforeTheNextInputComes(int threads, int groupSize) {
    Semaphore answered = new Semaphore(1);
    Stream<Integer> inputs = Stream.of(1, 2, 3).peek(n -> answered.acquireUninterruptibly());
    Stream<Integer> results =
        Batch.onThreads(threads).interactive().mapGroups(inputs, n -> 1, groupSize, group -> group);
    assertTimeoutPreemptively(
        Duration.ofMinutes(1),
        () -> assertThat(results.peek(n -> answered.release()).toList()).containsExactly(1, 2, 3));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void groupsAreFullButForTheLast(int threads) {
    Function<List<Integer>, List<Integer>> sizes = group -> nCopies(group.size(), group.size());
    assertThat(Batch.onThreads(threads).mapGroups(Stream.of(1, 2, 3, 4, 5), n -> 1, 3, sizes))
        .containsExactly(3, 3, 3, 2, 2);
  }

  @Test
  void worksOnSeveralInputsAtOnce() {
    CountDownLatch together = new CountDownLatch(3);
    Function<Integer, Boolean> meet =
        unused -> {
          together.countDown();
          return Uninterruptibles.awaitUninterruptibly(together, 1, TimeUnit.MINUTES);
        };

    assertThat(Batch.onThreads(3).map(Stream.of(1, 2, 3), meet)).containsOnly(true);
  }

  @ParameterizedTest
  @CsvSource({"0, 600", "1000000, 10"})
  void readsABoundedWayAheadAndClosesItsInput(long size, int most) {
    AtomicInteger read = new AtomicInteger();
    AtomicBoolean closed = new AtomicBoolean();
    Stream<Integer> endless =
        Stream.generate(read::getAndIncrement).onClose(() -> closed.set(true));

    try (Stream<Integer> results = Batch.onThreads(2).map(endless, n -> size, n -> n)) {
      assertThat(results.limit(3).toList()).containsExactly(0, 1, 2);
    }

    assertThat(read).hasValueLessThan(most);
    assertThat(closed).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"1, true", "4, true", "1, false", "4, false"})
  void aFailureComesInItsPlace(int threads, boolean inTheInput) {
    UnaryOperator<Integer> failing = n -> n + 0 / (n - 3);
    Stream<Integer> inputs = Stream.of(1, 2, 3, 4).map(inTheInput ? failing : n -> n);
    List<Integer> seen = new ArrayList<>();

    assertThatThrownBy(
            () -> Batch.onThreads(threads).map(inputs, failing).forEachOrdered(seen::add))
        .isInstanceOf(ArithmeticException.class);
    assertThat(seen).containsExactly(1, 2);
  }
}
