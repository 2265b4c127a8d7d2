package org.textcoherence.api;

/** A provider failed to load, shares its id with another, threw, or broke its contract. */
public final class PluginException extends CoherenceException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the cause and the fix. */
  public PluginException(String message) {
    super(message, null);
  }

  /** Takes a message that names the cause and the fix, and the underlying failure. */
  public PluginException(String message, Throwable cause) {
    super(message, cause);
  }
}
