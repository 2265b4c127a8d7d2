package org.textcoherence.bench.paper;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.textcoherence.api.InvalidInputException;

/** A file of a checkout. */
record SourceFile(Path checkout, Path path) {
  /** A text, a grid or a list of pairs is far smaller. */
  private static final long MOST_BYTES = 1 << 20;

  private static final Pattern SPLIT = Pattern.compile("(?<![a-z])(train|test)");

  /** Returns the small files of a checkout, sorted by path. */
  static List<SourceFile> allIn(Path checkout) throws IOException {
    if (!Files.isDirectory(checkout)) {
      throw new InvalidInputException(checkout + " is no folder; name a checkout of a repository");
    }
    Path root = checkout.toRealPath();
    try (Stream<Path> files =
        Files.find(
            root,
            Integer.MAX_VALUE,
            (path, file) -> file.isRegularFile() && file.size() <= MOST_BYTES)) {
      return files
          .filter(path -> !path.startsWith(root.resolve(".git")))
          .sorted()
          .map(path -> new SourceFile(root, path))
          .toList();
    }
  }

  String name() {
    return path.getFileName().toString();
  }

  /** Returns "train" or "test", whichever its path within the checkout says last. */
  Optional<String> split() {
    return SPLIT
        .matcher(checkout.relativize(path).toString().toLowerCase(Locale.ROOT))
        .results()
        .map(word -> word.group(1))
        .reduce((first, last) -> last);
  }

  /** The corpora are English newswire of the 1990s. Latin-1 reads that, and fails on no byte. */
  String content() {
    try {
      return Files.readString(path, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }
}
