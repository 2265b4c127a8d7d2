package org.textcoherence.api;

/** A text, record or data file is malformed, past a limit or unfit for what was asked. */
public final class InvalidInputException extends CoherenceException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the cause and the fix. */
  public InvalidInputException(String message) {
    super(message, null);
  }

  /** Takes a message that names the cause and the fix, and the underlying failure. */
  public InvalidInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Reports a fault at a line of a file, counted from 1. */
  public static InvalidInputException at(String source, long line, String problem) {
    return new InvalidInputException(source + ", line " + line + ": " + problem);
  }
}
