package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;

/** The back ends that are too large to come with the command. A checkout fetches them on demand. */
enum BackEnd {
  CORENLP(
      "The parser and resolver 'corenlp' (GPL, 500 MB)",
      "org.textcoherence:coherence-corenlp, edu.stanford.nlp:stanford-corenlp, its 'models' jar"),
  NEURAL("The model and extractor 'neural' (350 MB)", "org.textcoherence:coherence-neural");

  /** Names a program that fetches a back end and prints its class path. */
  private static final String FETCHER = "coherence.cli.fetcher";

  private final String offer;
  private final String artifacts;

  BackEnd(String offer, String artifacts) {
    this.offer = offer;
    this.artifacts = artifacts;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Names what it brings, as the subject of a sentence. */
  String offer() {
    return offer;
  }

  /** Returns whether the loader lacks it, and it can be fetched. */
  boolean awaitsFetching(ClassLoader loader) {
    StageKind<?> kind = this == CORENLP ? StageKind.PARSER : StageKind.FEATURES;
    return System.getProperty(FETCHER) != null
        && Providers.discover(loader).list(kind).stream().noneMatch(each -> each.id().equals(id()));
  }

  /** Returns its class path. */
  List<Path> fetch() {
    try {
      Process fetcher =
          new ProcessBuilder(System.getProperty(FETCHER), "--print-" + id() + "-class-path")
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
          offer
              + " could not be fetched ("
              + e.getMessage()
              + "). Put "
              + artifacts
              + " and all dependencies in a folder, and name that with --plugins",
          e);
    }
  }
}
