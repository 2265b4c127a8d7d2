package org.textcoherence.support.discovery;

import static java.util.Objects.requireNonNull;

import java.security.CodeSource;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/**
 * A provider that was found, with the jar that it came from.
 *
 * @param <S> the kind of stage that it makes
 */
public final class Plugin<S extends Stage> {
  private final Provider<S> provider;
  private final String id;
  private final String description;
  private final Settings defaults;

  /** Asks the provider all that can fail, so that a broken one is known from the start. */
  Plugin(Provider<S> provider) {
    this.provider = provider;
    this.id = requireNonNull(provider.id(), "its id is null");
    this.description = requireNonNull(provider.description(), "its description is null");
    this.defaults = requireNonNull(provider.defaults(), "its defaults are null");
  }

  /** Returns the provider itself. */
  public Provider<S> provider() {
    return provider;
  }

  /** Returns the id by which callers choose it. */
  public String id() {
    return id;
  }

  /** Returns one line about the stage. */
  public String description() {
    return description;
  }

  /** Returns every setting that the stage takes, with its default. */
  public Settings defaults() {
    return defaults;
  }

  /** Returns the jar or folder that holds the provider. */
  public String location() {
    return locationOf(provider.getClass());
  }

  static String locationOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null || source.getLocation() == null
        ? "an unknown jar"
        : source.getLocation().getPath();
  }

  /** Returns the id, the class and the jar. */
  @Override
  public String toString() {
    return "'" + id + "' (" + provider.getClass().getName() + " in " + location() + ")";
  }
}
