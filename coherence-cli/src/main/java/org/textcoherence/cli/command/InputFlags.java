package org.textcoherence.cli.command;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.io.Input;
import org.textcoherence.io.InputFormat;
import org.textcoherence.io.Markup;
import org.textcoherence.text.Limits;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that say what to read, and within which limits. */
final class InputFlags {
  @Parameters(
      paramLabel = "INPUT",
      description =
          "Files or folders: txt, md, html, jsonl, csv, tsv, conllu or grid, plain, gzip or zstd."
              + " None, or '-', reads standard input.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      order = 300,
      description =
          "The column or JSON field that holds the text, such as doc.body. Default: text.")
  @Nullable String textColumn;

  @Option(
      names = "--context-column",
      paramLabel = "NAME",
      order = 301,
      description =
          "The column or field with the question or passage that the text follows. It is not scored.")
  @Nullable String contextColumn;

  @Option(
      names = "--markup",
      paramLabel = "NAME",
      order = 302,
      description = "What a record's text is: ${COMPLETION-CANDIDATES}. Default: plain.")
  @Nullable Markup markup;

  @Option(
      names = "--input-format",
      paramLabel = "FORMAT",
      order = 303,
      description = "${COMPLETION-CANDIDATES}. Default: by extension, else by content.")
  @Nullable InputFormat format;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      order = 303,
      description =
          "Leave out files and folders of this name or path, such as node_modules or '*.json'. Repeat it for more.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 304,
      description = "Needed only beyond UTF-8, UTF-16 and Windows-1252.")
  @Nullable String encoding;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 305,
      description = "Default: one per core. The results are the same for any number.")
  @Nullable Integer threads;

  @Option(
      names = "--max-characters",
      paramLabel = "N",
      order = 400,
      description = "The longest document. Default: ${DEFAULT-VALUE}.")
  int maxCharacters = Math.toIntExact(Limits.defaults().characters());

  @Option(
      names = "--max-record",
      paramLabel = "N",
      order = 401,
      description =
          "The most characters in a line or row. Default: 20000000, or 4 times --max-characters"
              + " if that is more.")
  @Nullable Integer maxRecord;

  @Option(
      names = "--max-nesting",
      paramLabel = "N",
      order = 402,
      description = "The deepest JSON. Default: ${DEFAULT-VALUE}.")
  int maxNesting = 64;

  /** Finds the files, and opens none yet. */
  Input documents(InputStream standardInput) {
    Input input =
        decoded(Input.ofArguments(names(), standardInput))
            .withExcluded(excluded.toArray(String[]::new));
    input = format == null ? input : input.withFormat(format);
    input = markup == null ? input : input.withMarkup(markup);
    input = textColumn == null ? input : input.withTextColumn(textColumn);
    return contextColumn == null ? input : input.withContextColumn(contextColumn);
  }

  /** Applies the flags that hold for any file: the encoding and the limits. */
  Input decoded(Input files) {
    long characters = Math.max(maxCharacters, Limits.defaults().characters());
    int record = maxRecord != null ? maxRecord : (int) Math.min(4 * characters, 1 << 30);
    Input input =
        files.withLimits(
            positive("--max-characters", maxCharacters),
            positive("--max-record", record),
            positive("--max-nesting", maxNesting));
    return encoding == null ? input : input.withEncoding(charset(encoding));
  }

  Limits limits() {
    return Limits.defaults().withCharacters(positive("--max-characters", maxCharacters));
  }

  int threads() {
    return threads == null ? Runtime.getRuntime().availableProcessors() : threads;
  }

  /** Returns the files and folders, with "-" for standard input. */
  List<String> names() {
    return arguments.isEmpty() ? List.of("-") : arguments;
  }

  /** Returns whether all input is known to be trees or grids, so that no parser need be loaded. */
  boolean isParsed() {
    return names().stream()
        .map(
            name ->
                Optional.ofNullable(format)
                    .or(() -> InputFormat.ofName(name))
                    .orElse(InputFormat.TXT))
        .allMatch(known -> known == InputFormat.CONLLU || known == InputFormat.GRID);
  }

  static int positive(String flag, int value) {
    if (value < 1) {
      throw new ConfigurationException(flag + " is " + value + "; it must be at least 1");
    }
    return value;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException(
          "There is no encoding '" + name + "'; name one such as ISO-8859-15 or MacRoman", e);
    }
  }
}
