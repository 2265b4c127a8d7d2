package org.textcoherence.support.discovery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SortedMap;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.PluginException;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/** The providers that a class loader can see. Each call looks afresh. */
public record Providers(ClassLoader loader) {
  /**
   * Looks where the library itself was loaded from. The thread's context loader is not asked: on a
   * common-pool thread it cannot see into a Spring Boot jar.
   */
  public static Providers discover() {
    return discover(Provider.class.getClassLoader());
  }

  /** Looks in a class loader and its parents. */
  public static Providers discover(ClassLoader loader) {
    return new Providers(requireNonNull(loader, "loader"));
  }

  /** Returns the providers that load, sorted by id. */
  public <S extends Stage> List<Plugin<S>> list(StageKind<S> kind) {
    return new Scan<>(kind, loader).plugins();
  }

  /** Describes each provider that does not load: its class, its jar and the cause. */
  public List<String> failures(StageKind<?> kind) {
    return List.copyOf(new Scan<>(kind, loader).failures().keySet());
  }

  /**
   * Returns the provider with an id.
   *
   * @throws ConfigurationException if there is none
   * @throws PluginException if there are two, or if there is none and one failed to load
   */
  public <S extends Stage> Plugin<S> find(StageKind<S> kind, String id) {
    return find(kind, List.of(id)).get(0);
  }

  /** Returns the provider of each id, as {@link #find(StageKind, String)} does. */
  public <S extends Stage> List<Plugin<S>> find(StageKind<S> kind, List<String> ids) {
    Scan<S> scan = new Scan<>(kind, loader);
    return ids.stream().map(id -> pick(kind, id, scan)).toList();
  }

  private static <S extends Stage> Plugin<S> pick(StageKind<S> kind, String id, Scan<S> scan) {
    List<Plugin<S>> matches = scan.plugins().stream().filter(p -> p.id().equals(id)).toList();
    if (matches.size() == 1) {
      return matches.get(0);
    }
    if (matches.size() > 1) {
      throw new PluginException(
          "More than one " + kind + " has the id '" + id + "': " + matches + ". Keep only one");
    }
    String ids = scan.plugins().stream().map(Plugin::id).distinct().collect(joining(", "));
    String missing =
        "There is no "
            + kind
            + " '"
            + id
            + "'. Available: "
            + (ids.isEmpty() ? "none" : ids)
            + ". ";
    SortedMap<String, Throwable> failures = scan.failures();
    if (failures.isEmpty()) {
      throw new ConfigurationException(missing + kind.howToAdd(id));
    }
    throw new PluginException(
        missing
            + String.join(". ", failures.keySet())
            + ". If you meant that plugin, fix it or add what it lacks. "
            + kind.howToAdd(id),
        failures.values().iterator().next());
  }
}
