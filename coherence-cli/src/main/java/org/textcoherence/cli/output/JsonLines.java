package org.textcoherence.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints one JSON object per document, with its id first.
 *
 * @param <R> the result of one document
 */
public final class JsonLines<R> implements Printer<R> {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private final Console console;
  private final Function<R, Fields> fields;

  /** Takes the fields of a result. */
  public JsonLines(Console console, Function<R, Fields> fields) {
    this.console = console;
    this.fields = fields;
  }

  /** Prints one object on a line. */
  public static void printLine(Console console, Fields object) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(console.out())) {
      write(object, json);
    }
    console.out().append('\n');
  }

  @Override
  public void print(String id, R result) throws IOException {
    printLine(console, Fields.of("id", id).with(fields.apply(result)));
  }

  @Override
  public void printFailure(String id, String error) throws IOException {
    printLine(console, Fields.of("id", id).with("error", error));
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Fields object) {
      write(object.asMap(), json);
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
