package org.textcoherence.support.discovery;

import static java.util.Objects.requireNonNull;

import java.security.CodeSource;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/**
 * A provider that was found, with its answers to all that can fail, so that a broken one is known
 * from the start.
 *
 * @param <S> the kind of stage that it makes
 */
public record Plugin<S extends Stage>(
    Provider<S> provider, String id, String description, Settings defaults) {
  Plugin(Provider<S> provider) {
    this(
        provider,
        requireNonNull(provider.id(), "its id is null"),
        requireNonNull(provider.description(), "its description is null"),
        requireNonNull(provider.defaults(), "its defaults are null"));
  }

  /** Returns the jar or folder that holds the provider. */
  String location() {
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
