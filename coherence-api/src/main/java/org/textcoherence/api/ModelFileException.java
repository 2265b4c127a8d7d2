package org.textcoherence.api;

/** A model or LSA space cannot be read or written: it is missing, truncated, altered or too new. */
public final class ModelFileException extends CoherenceException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the cause and the fix. */
  public ModelFileException(String message) {
    super(message, null);
  }

  /** Takes a message that names the cause and the fix, and the underlying failure. */
  public ModelFileException(String message, Throwable cause) {
    super(message, cause);
  }
}
