package org.textcoherence.spi;

import org.textcoherence.api.Settings;

/**
 * Makes a stage that callers choose by id. A provider has a public constructor without arguments,
 * and is cheap: models load in {@link #create}.
 *
 * @param <S> the kind of stage
 */
public interface Provider<S extends Stage> {
  /** Returns a short lower-case name, unique among the providers of this kind of stage. */
  String id();

  /** Returns one line about the stage, for listings. */
  default String description() {
    return "";
  }

  /**
   * Returns every setting that the stage takes, with its default. Stages that declare the same key
   * share its value, so prefix a key with the id unless it is meant to be shared.
   */
  default Settings defaults() {
    return Settings.none();
  }

  /**
   * Creates the stage.
   *
   * @param settings the {@link #defaults()}, overridden by the model's and the caller's values
   * @throws org.textcoherence.api.ConfigurationException if a value is invalid, or something that
   *     the stage needs is not installed
   */
  S create(Settings settings);

  /** Creates a stage that starts threads or reports progress. By default the host is ignored. */
  default S create(Settings settings, Host host) {
    return create(settings);
  }
}
