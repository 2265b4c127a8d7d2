package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.File;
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
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.discovery.Providers;
import org.textcoherence.discovery.StageKind;
import picocli.CommandLine.Option;

/**
 * Adds the user's plugins, and CoreNLP when it is asked for, to the providers that are built in.
 */
final class PluginFlags {
  static final String CORENLP = "corenlp";

  /** Names a program that fetches CoreNLP and prints its class path. Only a checkout has one. */
  private static final String FETCHER = "coherence.cli.fetcher";

  @Option(
      names = "--plugins",
      paramLabel = "DIR",
      order = 106,
      description = "A folder of jars with more providers.")
  List<Path> folders = new ArrayList<>();

  static boolean canFetchCoreNlp() {
    return System.getProperty(FETCHER) != null;
  }

  /** Returns a loader for stages with the given ids. It lives as long as the command. */
  ClassLoader loader(List<String> ids) {
    List<Path> jars = new ArrayList<>();
    folders.forEach(folder -> jars.addAll(jarsIn(folder)));
    ClassLoader loader = loaderOf(jars, PluginFlags.class.getClassLoader());
    boolean fetch = ids.contains(CORENLP) && canFetchCoreNlp() && !hasCoreNlp(loader);
    return fetch ? loaderOf(fetchCoreNlp(), loader) : loader;
  }

  static boolean hasCoreNlp(ClassLoader loader) {
    return Providers.discover(loader).list(StageKind.PARSER).stream()
        .anyMatch(plugin -> plugin.id().equals(CORENLP));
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

  private static List<Path> fetchCoreNlp() {
    try {
      Process fetcher =
          new ProcessBuilder(System.getProperty(FETCHER), "--print-corenlp-class-path")
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      fetcher.getOutputStream().close();
      String classPath = new String(fetcher.getInputStream().readAllBytes(), UTF_8).strip();
      if (fetcher.onExit().join().exitValue() != 0) {
        throw new IOException("the build failed");
      }
      return Splitter.on(File.pathSeparatorChar).splitToStream(classPath).map(Path::of).toList();
    } catch (IOException e) {
      throw new ConfigurationException(
          "CoreNLP could not be fetched ("
              + e.getMessage()
              + "). Put org.textcoherence:coherence-corenlp, edu.stanford.nlp:stanford-corenlp, its"
              + " 'models' jar and their dependencies in a folder, and name that with --plugins",
          e);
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
