package org.textcoherence.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import picocli.CommandLine.Option;

/** Adds the user's plugins, and any back end that is asked for, to the built-in providers. */
final class PluginFlags {
  @Option(
      names = "--plugins",
      paramLabel = "DIR",
      order = 106,
      description = "A folder of jars with more providers.")
  List<Path> folders = new ArrayList<>();

  private @Nullable ClassLoader loader;

  /** Returns a loader for the models and stages of these names. It lives as long as the command. */
  ClassLoader loader(List<String> ids) {
    if (loader == null) {
      List<Path> jars = new ArrayList<>();
      folders.forEach(folder -> jars.addAll(jarsIn(folder)));
      loader = loaderOf(jars, PluginFlags.class.getClassLoader());
    }
    for (BackEnd backEnd : BackEnd.values()) {
      if (ids.contains(backEnd.id()) && backEnd.awaitsFetching(loader)) {
        loader = loaderOf(backEnd.fetch(), loader);
      }
    }
    return loader;
  }

  private static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new ConfigurationException(
          "--plugins " + folder + " is no folder that can be read; name the one with the jars", e);
    }
  }

  private static ClassLoader loaderOf(List<Path> jars, ClassLoader parent) {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      try {
        urls.add(jar.toUri().toURL());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return urls.isEmpty() ? parent : new URLClassLoader(urls.toArray(URL[]::new), parent);
  }
}
