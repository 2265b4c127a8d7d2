package org.textcoherence.api;

import org.jspecify.annotations.Nullable;

/** A failure whose message names the cause and the fix, and is fit to show to a user. */
public abstract class CoherenceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CoherenceException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
