package org.textcoherence.bench.speed;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.ThreadParams;

/** A thread's place in the workload, and the tokens that it has done. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class Progress {
  /** JMH reports this count as a rate. */
  public long tokens;

  private int position;

  /** Starts threads far apart, so that none warms the caches for another. */
  @Setup(Level.Trial)
  public void start(ThreadParams thread) {
    position = 85 * thread.getThreadIndex();
  }

  int nextIndex(int size) {
    position = (position + 1) % size;
    return position;
  }
}
