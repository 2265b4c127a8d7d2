package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.textcoherence.cli.output.Console;

/** One run of the command in this process, with the real parser. */
record Run(int status, String out, String err) {
  static final String HEAT_PUMP = "../samples/heat-pump.txt";
  static final String DRAFTS = "../samples/drafts.jsonl";
  static final String RATED = "../samples/rated.csv";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** Runs a line of words, in which each "?" stands for the next of the values. */
  static Run of(String line, Object... values) {
    return piping("", line, values);
  }

  static Run piping(String input, String line, Object... values) {
    return on(Set.of(), input, line, values);
  }

  static Run on(Set<Console.Channel> terminals, String input, String line, Object... values) {
    Iterator<Object> rest = List.of(values).iterator();
    String[] arguments =
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(line)
            .map(word -> word.equals("?") ? rest.next().toString() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int status = Commands.run(new Console(in, out, err, terminals), arguments);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns JSON that was written with single quotation marks. */
  static String json(String... lines) {
    return String.join("\n", lines).replace('\'', '"');
  }

  /** Asserts that the run succeeded, and returns its output. */
  String done() {
    assertThat(status).as(err).isZero();
    return out;
  }

  List<JsonNode> records() {
    return out.lines().map(Run::parse).toList();
  }

  JsonNode record() {
    done();
    return Iterables.getOnlyElement(records());
  }

  List<String> field(String name) {
    return records().stream().map(record -> record.path(name).asText()).toList();
  }

  void failed(int expectedStatus, String... words) {
    assertThat(err).contains(words).doesNotContain("\tat ");
    assertThat(status).as(err).isEqualTo(expectedStatus);
  }

  private static JsonNode parse(String line) {
    try {
      return JSON.readTree(line);
    } catch (IOException e) {
      throw new AssertionError("No JSON: " + line, e);
    }
  }
}
