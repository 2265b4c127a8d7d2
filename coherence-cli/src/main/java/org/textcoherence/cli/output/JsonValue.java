package org.textcoherence.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A value of a user's record, spelt as the record spells it. */
public record JsonValue(String text) {
  private static final Pattern PLAIN_NUMBER = Pattern.compile("-\\d{1,30}(\\.\\d{1,30})?");

  /** The record was read once already, within the user's limits. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  /** Returns the members of an object, in order. */
  public static Map<String, JsonValue> members(String object) throws IOException {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    try (JsonParser parser = JSON.createParser(object.toCharArray())) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = parser.currentName();
        parser.nextToken();
        int start = (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren().finishToken();
        members.put(
            name,
            new JsonValue(
                object.substring(start, (int) parser.currentLocation().getCharOffset()).strip()));
      }
    }
    return members;
  }

  /** Returns a string's content or else the JSON itself. A negative number is no formula. */
  public Object asCell() throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      JsonToken token = parser.nextToken();
      String cell =
          token == JsonToken.VALUE_STRING
              ? parser.getText()
              : token == JsonToken.VALUE_NULL ? "" : text;
      return PLAIN_NUMBER.matcher(cell).matches() ? new BigDecimal(cell) : cell;
    }
  }
}
