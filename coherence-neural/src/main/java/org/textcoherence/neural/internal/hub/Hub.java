package org.textcoherence.neural.internal.hub;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Where the Hugging Face hub and its cache are.
 *
 * @param offline whether no connection may be opened
 */
public record Hub(String endpoint, Path cache, boolean offline) {
  /** Reads the variables that the hub's own client reads, with the same defaults. */
  public static Hub of(Map<String, String> environment) {
    Variables set = new Variables(environment);
    Path caches = set.path("XDG_CACHE_HOME").orElse(set.home().resolve(".cache"));
    Path home = set.path("HF_HOME").orElse(caches.resolve("huggingface"));
    String offline = set.text("HF_HUB_OFFLINE").orElse("").toLowerCase(Locale.ROOT);
    return new Hub(
        set.text("HF_ENDPOINT").orElse("https://huggingface.co").replaceFirst("/+$", ""),
        set.path("HF_HUB_CACHE").orElse(home.resolve("hub")),
        Set.of("1", "on", "yes", "true").contains(offline));
  }

  private record Variables(Map<String, String> environment) {
    Optional<String> text(String name) {
      return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    Optional<Path> path(String name) {
      return text(name).map(v -> v.startsWith("~/") ? home().resolve(v.substring(2)) : Path.of(v));
    }

    Path home() {
      return Path.of(text("HOME").orElse(System.getProperty("user.home")));
    }
  }
}
