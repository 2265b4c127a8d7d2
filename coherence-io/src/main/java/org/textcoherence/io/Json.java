package org.textcoherence.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.textcoherence.api.InvalidInputException;

/** Reads JSON values, and writes them on one line. */
final class Json {
  private static final JsonFactory WRITER =
      JsonFactory.builder()
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Integer.MAX_VALUE).build())
          .build();

  private Json() {}

  /**
   * Reads a string, an integer, or lists to this depth. Anything else gives its first token, not as
   * a {@code String}, so that a {@code null} cannot pass for the text of a grid.
   */
  static Object value(JsonParser parser, int depth) throws IOException {
    if (depth > 0 && parser.isExpectedStartArrayToken()) {
      List<Object> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(parser, depth - 1));
      }
      return items;
    }
    Object value =
        switch (parser.currentToken()) {
          case VALUE_NUMBER_INT -> parser.getNumberValue();
          case VALUE_STRING -> parser.getText();
          default -> CharBuffer.wrap(parser.getText());
        };
    parser.skipChildren();
    return value;
  }

  /** Reads the value at which the parser stands. Numbers keep their spelling. */
  static String copy(JsonParser parser, int maxLength, String tooLong) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = WRITER.createGenerator(text)) {
      int depth = 0;
      do {
        JsonToken token = parser.currentToken();
        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (token.isNumeric()) {
          out.writeNumber(parser.getText());
        } else {
          out.copyCurrentEvent(parser);
        }
        if (text.getBuffer().length() > maxLength) {
          throw new InvalidInputException(tooLong);
        }
      } while (depth > 0 && parser.nextToken() != null);
    }
    return text.toString();
  }

  static String object(Map<String, String> fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = WRITER.createGenerator(text)) {
      out.writeStartObject();
      for (Map.Entry<String, String> field : fields.entrySet()) {
        out.writeStringField(field.getKey(), field.getValue());
      }
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
