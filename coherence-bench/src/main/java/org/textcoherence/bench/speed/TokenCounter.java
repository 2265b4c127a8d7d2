package org.textcoherence.bench.speed;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A thread's place in the workload, and the tokens that it has done. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class TokenCounter {
  /** JMH reports this count as a rate. */
  public long tokens;

  private int position;

  int nextIndex(int size) {
    position = (position + 1) % size;
    return position;
  }
}
