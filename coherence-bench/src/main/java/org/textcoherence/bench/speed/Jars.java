package org.textcoherence.bench.speed;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The jars that some modules need at run time, as Maven resolves them. */
record Jars(Set<Path> files) {
  private static final Path ROOT = Path.of(System.getProperty("coherence.root", "."));
  private static final String LIST = "target/runtime-jars";

  static Jars of(String... modules) throws IOException, InterruptedException {
    Programs.run(
        List.of(
            "mvn",
            "-q",
            "-f" + ROOT.resolve("pom.xml"),
            "-Dquick",
            "-Dmaven.test.skip",
            "-DincludeScope=runtime",
            "-Dmdep.outputFile=" + LIST,
            "-pl",
            String.join(",", modules),
            "-am",
            "package",
            "dependency:build-classpath"));
    Set<Path> files = new LinkedHashSet<>();
    for (String module : modules) {
      // The benchmarks depend on every module, so their class path names its jar.
      split(Programs.CLASS_PATH).stream()
          .filter(jar -> jar.getFileName().toString().matches(module + "-\\d.*\\.jar"))
          .forEach(files::add);
      files.addAll(split(Files.readString(ROOT.resolve(module).resolve(LIST))));
    }
    return new Jars(files);
  }

  double megabytes() {
    return files.stream().mapToLong(file -> file.toFile().length()).sum() / 1e6;
  }

  /** Returns these jars, and the classes of the benchmarks. */
  String classPath() {
    return files.stream().map(file -> file + File.pathSeparator).collect(joining())
        + ROOT.resolve("coherence-bench/target/classes");
  }

  private static List<Path> split(String classPath) {
    return Splitter.on(File.pathSeparatorChar)
        .trimResults()
        .splitToStream(classPath)
        .map(Path::of)
        .toList();
  }
}
