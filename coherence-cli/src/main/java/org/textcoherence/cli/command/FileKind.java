package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of file that a command writes, known by how it starts.
 *
 * @param noun what messages call one, with its article
 */
record FileKind(String noun, Pattern start) {
  static final FileKind MODEL = of("a model", "COHERENCE-MODEL\\n");
  static final FileKind SPACE = of("an LSA space", "\\x00COHLSA\\n");
  static final FileKind FEATURE_NAMES =
      of(
          "a list of features' names",
          "(?:\\xEF\\xBB\\xBF)?\\s*+(?:[\\w.-]++:[^\\s/][^\\r\\n]*+\\s*+)++[\\w.:-]*+\\z");

  private static final int HEAD_BYTES = 4096;

  private static FileKind of(String noun, String start) {
    return new FileKind(noun, Pattern.compile(start));
  }

  /** An empty file has nothing to lose. */
  boolean includes(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
      return head.isEmpty() || start.matcher(head).lookingAt();
    }
  }
}
