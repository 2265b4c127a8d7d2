package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.io.ByteSource;
import com.google.common.io.CharSource;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.io.RawRecord.Layout;

/**
 * Reads JSON records. With one on each line, a malformed one costs only itself. In an array, or
 * spread over lines, there is no telling where the next one starts, so it ends the file.
 */
final class JsonRecords {
  private static final Pattern NOT_ONE_PER_LINE =
      Pattern.compile("\\s*+(\\[\\s*+(\\{|]\\s*+\\z)|\\{[ \\t]*+\\R\\s*+\")");

  private static final Pattern OPENING = Pattern.compile("\\s*+([\\[`/#]|\\{\\s*+\\z)");
  private static final Pattern FENCE = Pattern.compile("\\s*+```\\w*+");
  private static final Pattern COMMENTS = Pattern.compile("(?:\\s*+(?://|#).*+)++");

  /** The parts of Jackson's messages that speak to programmers. */
  private static final Pattern INTERNALS =
      Pattern.compile(
          " \\((start marker|for \\w+ starting) at .*| \\(not recognized as one.*|: enable `.*|, from `[^`]*`");

  private final TextStream in;
  private final JsonFactory json;
  private final List<JsonRecord.Wanted> wanted;

  private JsonRecords(TextStream in) {
    this.in = in;
    this.wanted = JsonRecord.wanted(in.options());
    this.json =
        JsonFactory.builder()
            // Python writes NaN for a missing value, and people leave tabs in strings.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(in.options().maxNesting)
                    .maxStringLength(in.options().maxRecord)
                    .build())
            .build();
  }

  static Records of(TextStream in) throws IOException {
    if (hidesLayout(FENCE, in.head())) {
      throw new IOException("the JSON stands in a Markdown fence; remove the ``` lines around it");
    } else if (hidesLayout(COMMENTS, in.head())) {
      throw new IOException("JSON has no comments; remove those at the top of the file");
    }
    JsonRecords records = new JsonRecords(in);
    if (NOT_ONE_PER_LINE.matcher(in.head()).lookingAt()) {
      JsonParser parser = records.json.createParser(LoneSurrogates.unescape(in.reader()));
      return () -> records.nextValue(parser);
    }
    Layout layout = layout(in.mark(), in.decoder());
    return () -> records.nextLine(layout);
  }

  /** Returns whether a file of JSON that starts with this line has a record on each. */
  static boolean isOnePerLine(String first) {
    return !OPENING.matcher(first).lookingAt();
  }

  /** Behind such an opening, each line of an array would be read as a record, and fail. */
  private static boolean hidesLayout(Pattern opening, String head) {
    Matcher found = opening.matcher(head);
    return found.lookingAt() && NOT_ONE_PER_LINE.matcher(head.substring(found.end())).lookingAt();
  }

  private static Layout layout(ByteSource mark, Decoder decoder) {
    return new Layout("JSON in " + decoder.charset(), mark, decoder);
  }

  private @Nullable Entry nextLine(Layout layout) throws IOException {
    Line line = in.line();
    while (line != null && line.isFiller()) {
      line = in.line();
    }
    return line == null ? null : read(line, layout);
  }

  private Entry read(Line line, Layout layout) throws IOException {
    JsonRecord record = new JsonRecord(in, wanted, line.number());
    RawRecord original = new RawRecord(layout, List.of(line));
    if (line.overlong()) {
      return record.failed(in.options().recordTooLong()).storedAs(original, null);
    }
    String text = LoneSurrogates.unescape(line.text());
    try (JsonParser parser = json.createParser(text)) {
      parser.nextToken();
      boolean object = record.read(parser);
      return parser.nextToken() == null
          ? record.entry().storedAs(original, object ? () -> text : null)
          : record
              .failed("more follows the record; put each record on a line of its own")
              .storedAs(original, null);
    } catch (JsonProcessingException e) {
      return record.failed(problem(e)).storedAs(original, null);
    }
  }

  /** Puts the next record on a line of its own, and reads that. */
  private @Nullable Entry nextValue(JsonParser parser) throws IOException {
    try {
      JsonToken token = parser.nextToken();
      while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
        token = parser.nextToken();
      }
      if (token == null) {
        return null;
      }
      long number = parser.currentLocation().getLineNr();
      String text =
          LoneSurrogates.escape(
              Json.copy(parser, in.options().maxRecord, in.options().recordTooLong()));
      return read(
          new Line(number, text, CharSource.wrap(text).asByteSource(UTF_8), false, false),
          layout(ByteSource.empty(), new Decoder(UTF_8)));
    } catch (JsonProcessingException | InvalidInputException e) {
      String problem = e instanceof JsonProcessingException bad ? problem(bad) : e.getMessage();
      throw InvalidInputException.at(
          in.name(), parser.currentLocation().getLineNr(), problem + Entries.REST);
    }
  }

  private String problem(JsonProcessingException e) {
    String detail = INTERNALS.matcher(e.getOriginalMessage()).replaceAll("");
    if (e instanceof StreamConstraintsException && detail.contains("nesting")) {
      return "the record is nested deeper than the limit of "
          + in.options().maxNesting
          + "; flatten it, or raise --max-nesting";
    } else if (e instanceof StreamConstraintsException && detail.startsWith("String")) {
      return in.options().recordTooLong();
    } else if (e instanceof JsonEOFException) {
      return "malformed JSON: the record breaks off; write a line break in a text as \\n";
    }
    return "malformed JSON: " + detail;
  }
}
