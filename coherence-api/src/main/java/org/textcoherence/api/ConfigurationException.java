package org.textcoherence.api;

/** A provider, model or setting is unknown or invalid, or two stages do not fit together. */
public final class ConfigurationException extends CoherenceException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the cause and the fix. */
  public ConfigurationException(String message) {
    super(message, null);
  }

  /** Takes a message that names the cause and the fix, and the underlying failure. */
  public ConfigurationException(String message, Throwable cause) {
    super(message, cause);
  }
}
