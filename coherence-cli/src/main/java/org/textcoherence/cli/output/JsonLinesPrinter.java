package org.textcoherence.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints one JSON object per document, with its id first.
 *
 * @param <R> the result of one document
 */
public final class JsonLinesPrinter<R> implements Printer<R> {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private final Console console;
  private final Function<R, Fields> fields;

  /** Takes the fields of a result. */
  public JsonLinesPrinter(Console console, Function<R, Fields> fields) {
    this.console = console;
    this.fields = fields;
  }

  /** Prints one object on a line. */
  public static void printLine(Console console, Fields object) throws IOException {

    try (JsonGenerator json = JSON.createGenerator(new Escaping(console.out()))) {
      write(object, json);
    }
    console.out().append('\n');
  }

  @Override
  public boolean escapes() {
    return true;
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
    } else if (value instanceof JsonValue own) {
      json.writeRawValue(own.text());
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

  /** Escapes the control characters that JSON allows in a string, or that a user's record had. */
  private static final class Escaping extends FilterWriter {
    private boolean inString;
    private boolean escaped;

    Escaping(Writer out) {
      super(out);
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
      int from = offset;
      for (int i = offset; i < offset + length; i++) {
        char c = chars[i];
        inString ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        if (inString && Character.isISOControl(c)) {
          out.write(chars, from, i - from);
          out.write(String.format(Locale.ROOT, "\\u%04X", (int) c));
          from = i + 1;
        }
      }
      out.write(chars, from, offset + length - from);
    }
  }
}
