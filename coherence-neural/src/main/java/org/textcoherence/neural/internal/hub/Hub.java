package org.textcoherence.neural.internal.hub;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where the Hugging Face hub and its cache are, and how the hub is reached. */
public final class Hub {
  private final Map<String, String> environment;

  private Hub(Map<String, String> environment) {
    this.environment = Map.copyOf(environment);
  }

  /** Reads the variables that the hub's own client reads, with the same defaults. */
  public static Hub of(Map<String, String> environment) {
    return new Hub(environment);
  }

  /** Returns the hub's address without its password, so that it may be printed. */
  String endpoint() {
    return server().address();
  }

  Path cache() {
    Path caches = path("XDG_CACHE_HOME").orElse(home().resolve(".cache"));
    return path("HF_HUB_CACHE")
        .orElse(path("HF_HOME").orElse(caches.resolve("huggingface")).resolve("hub"));
  }

  /** Says whether no connection may be opened. */
  boolean offline() {
    return Set.of("1", "on", "yes", "true")
        .contains(variable("HF_HUB_OFFLINE").orElse("").toLowerCase(Locale.ROOT));
  }

  /** Returns the header {@code Authorization}, which is for the endpoint alone. */
  Optional<String> authorization() {
    // Java would refuse a header with a line break, and quote it.
    Optional<String> token = variable("HF_TOKEN").map(value -> value.replaceAll("\\s", ""));
    return server().basicAuthorization().or(() -> token.map("Bearer "::concat));
  }

  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  private Server server() {
    return Server.parse(variable("HF_ENDPOINT").orElse("https://huggingface.co"));
  }

  private Optional<Path> path(String name) {
    return variable(name)
        .map(value -> value.startsWith("~/") ? home().resolve(value.substring(2)) : Path.of(value));
  }

  private Path home() {
    return Path.of(variable("HOME").orElse(System.getProperty("user.home")));
  }
}
