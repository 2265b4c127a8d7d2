package org.textcoherence.support.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/** What one pass of {@link ServiceLoader} finds: the providers that load and those that do not. */
final class Scan<S extends Stage> {
  /** A loader that cannot read its own resources fails on every step, without end. */
  private static final int MOST_FAILURES = 1000;

  private final List<Plugin<S>> plugins = new ArrayList<>();
  private final SortedMap<String, Throwable> failures = new TreeMap<>();
  private final Set<String> classesMet = new HashSet<>();

  Scan(StageKind<S> kind, ClassLoader loader) {
    Iterator<? extends ServiceLoader.Provider<? extends Provider<S>>> candidates =
        ServiceLoader.load(kind.service(), loader).stream().iterator();
    List<Throwable> unnamed = new ArrayList<>();
    while (unnamed.size() < MOST_FAILURES) {
      try {
        if (!candidates.hasNext()) {
          break;
        }
        instantiate(candidates.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        unnamed.add(e);
      }
    }
    if (!unnamed.isEmpty()) {
      nameTheJars(kind, loader, unnamed);
    }
    plugins.sort(
        Comparator.<Plugin<S>, String>comparing(Plugin::id).thenComparing(Plugin::location));
  }

  /** Returns the providers, sorted by id. */
  List<Plugin<S>> plugins() {
    return List.copyOf(plugins);
  }

  /** Returns the cause of each failure by its description. */
  SortedMap<String, Throwable> failures() {
    return failures;
  }

  private void instantiate(ServiceLoader.Provider<? extends Provider<S>> candidate) {
    classesMet.add(candidate.type().getName());
    try {
      plugins.add(new Plugin<>(candidate.get()));
    } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
      fail(candidate.type().getName(), Plugin.locationOf(candidate.type()), e);
    }
  }

  /** ServiceLoader does not say which jar declared a class that it cannot load, so look it up. */
  private void nameTheJars(StageKind<S> kind, ClassLoader loader, List<Throwable> errors) {
    String resource = "META-INF/services/" + kind.service().getName();
    int named = failures.size();
    try {
      for (URL file : Collections.list(loader.getResources(resource))) {
        String jar = file.getPath().replace(resource, "").replaceAll("^file:|!?/$", "");
        for (String line : Resources.readLines(file, UTF_8)) {
          String name = line.replaceAll("#.*", "").strip();
          if (!name.isEmpty() && classesMet.add(name)) {
            fail(name, jar, causeFor(name, loader, errors));
          }
        }
      }
    } catch (IOException e) {
      errors.add(e);
    }
    if (failures.size() == named) {
      fail("A " + kind, "an unknown jar", errors.get(0));
    }
  }

  private static Throwable causeFor(String name, ClassLoader loader, List<Throwable> errors) {
    try {
      Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError e) {
      return e;
    }
    return errors.stream()
        .filter(error -> error.toString().contains(name))
        .findFirst()
        .orElse(errors.get(0));
  }

  private void fail(String name, String jar, Throwable error) {
    failures.put(name + " in " + jar + " failed to load: " + Throwables.getRootCause(error), error);
  }
}
