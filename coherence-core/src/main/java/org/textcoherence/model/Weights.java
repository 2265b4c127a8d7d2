package org.textcoherence.model;

import org.jspecify.annotations.Nullable;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Scorer;

/** A scorer's bytes, with the scorer itself wherever it can be had without its ranker. */
final class Weights {
  private final byte[] payload;
  private final @Nullable Scorer scorer;

  private Weights(byte[] payload, @Nullable Scorer scorer) {
    this.payload = payload;
    this.scorer = scorer;
  }

  static Weights of(Scorer scorer) {
    return new Weights(scorer.payload(), scorer);
  }

  static Weights stored(byte[] payload, boolean linear) {
    return new Weights(payload, linear ? LinearModel.restore(payload) : null);
  }

  byte[] payload() {
    return payload;
  }

  @Nullable Scorer scorer() {
    return scorer;
  }

  boolean isLinear() {
    return scorer instanceof LinearModel;
  }
}
