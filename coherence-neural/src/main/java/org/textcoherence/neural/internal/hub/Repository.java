package org.textcoherence.neural.internal.hub;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A model on the hub.
 *
 * @param name such as {@code HuggingFaceTB/SmolLM2-135M}
 * @param revision a commit, a branch or a tag
 * @param checksums the SHA-256 of each file that is pinned
 */
public record Repository(String name, String revision, Map<String, String> checksums) {
  /** The model that {@code neural} is fitted to. */
  public static final Repository DEFAULT =
      new Repository(
          "HuggingFaceTB/SmolLM2-135M",
          "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
          Map.of(
              "config.json",
              "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843",
              "tokenizer.json",
              "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
              "model.safetensors",
              "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"));

  private static final Pattern NAME =
      Pattern.compile("(\\w[\\w.-]*/\\w[\\w.-]*)(?:@(\\w[\\w.-]*))?");

  /** Copies the checksums. */
  public Repository {
    checksums = Map.copyOf(checksums);
  }

  /** Reads {@code OWNER/NAME} or {@code OWNER/NAME@REVISION}. */
  public static Optional<Repository> named(String text) {
    if (text.equals(DEFAULT.name) || text.equals(DEFAULT.name + "@" + DEFAULT.revision)) {
      return Optional.of(DEFAULT);
    }
    Matcher parts = NAME.matcher(text);
    return parts.matches()
        ? Optional.of(
            new Repository(
                parts.group(1), parts.group(2) == null ? "main" : parts.group(2), Map.of()))
        : Optional.empty();
  }

  String folderName() {
    return "models--" + name.replace("/", "--");
  }
}
