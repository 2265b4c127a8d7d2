package org.textcoherence.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints one JSON object per document, with its id first.
 *
 * @param fields gives the fields of a result
 * @param <R> the result of one document
 */
public record JsonLinesPrinter<R>(Console console, Function<R, Fields> fields)
    implements Printer<R> {
  private static final JsonFactory JSON = new JsonFactory();

  /** Prints one object on a line. */
  public static void printLine(Console console, Fields object) throws IOException {

    StringWriter line = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(line)) {
      write(object, json);
    }
    printEscaped(line.toString(), console.out());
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

  /** Escapes control characters, and the halves of surrogate pairs that UTF-8 cannot hold. */
  private static void printEscaped(String json, Writer out) throws IOException {
    boolean inString = false;
    boolean escaped = false;
    int from = 0;
    for (int i = 0; i < json.length(); i += Character.charCount(json.codePointAt(i))) {
      int c = json.codePointAt(i);
      inString ^= c == '"' && !escaped;
      escaped = c == '\\' && !escaped;
      boolean half = Character.getType(c) == Character.SURROGATE;
      if (half || (inString && Character.isISOControl(c))) {
        out.write(json, from, i - from);
        out.write(String.format(Locale.ROOT, half ? "\\u%04x" : "\\u%04X", c));
        from = i + 1;
      }
    }
    out.write(json, from, json.length() - from);
  }
}
