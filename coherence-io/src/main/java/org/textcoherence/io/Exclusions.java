package org.textcoherence.io;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.textcoherence.api.ConfigurationException;

/** The globs of files and folders that are left out. */
record Exclusions(List<PathMatcher> globs) {
  static Exclusions of(List<String> globs) {
    return new Exclusions(globs.stream().map(Exclusions::matcher).toList());
  }

  /** Returns whether a glob matches the path, or an end of it that starts at the root or below. */
  boolean cover(Path path, Path root) {
    int count = path.getNameCount();
    return matches(path.normalize())
        || IntStream.range(Math.max(0, root.getNameCount() - 1), count)
            .anyMatch(start -> matches(path.subpath(start, count)));
  }

  private boolean matches(Path path) {
    return globs.stream().anyMatch(glob -> glob.matches(path));
  }

  /** A glob holds at any depth and for all of a folder, so the usual ways to say so are dropped. */
  private static PathMatcher matcher(String glob) {
    try {
      return FileSystems.getDefault()
          .getPathMatcher("glob:" + glob.replaceAll("^(\\.|\\*\\*)/|/(\\*\\*)?$", ""));
    } catch (PatternSyntaxException e) {
      throw new ConfigurationException(
          "--exclude " + glob + " is no glob: " + e.getDescription(), e);
    }
  }
}
