package org.textcoherence.cli.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/**
 * The fields of one JSON record. A field of the wrong type is noted and passed over, so that the
 * failure can carry the record's id wherever that stands.
 */
final class JsonRecord {
  private static final Set<String> OTHER_FIELDS =
      Set.of("id", "group", "rating", "ratings", "permutations");

  private final InputOptions options;
  private final String place;
  private final Set<String> textFields;
  private final Set<String> seen = new HashSet<>();
  private final List<String> ratings = new ArrayList<>();
  private final List<List<Integer>> permutations = new ArrayList<>();
  private final List<String> permutedGrids = new ArrayList<>();
  private String id;
  private String group = "";
  private String rating = "";
  private @Nullable String text;
  private @Nullable List<String> sentences;
  private @Nullable String grid;
  private @Nullable String problem;
  private @Nullable String labelProblem;
  private long start;
  private long characters;

  JsonRecord(TextStream in, long line) {
    String column = in.options().textColumn();
    this.options = in.options();
    this.place = in.place(line);
    this.id = in.name() + ":" + line;
    this.textFields =
        column == null ? Set.of("text", "sentences", "original") : Set.of(Names.key(column));
  }

  /** Reads the value at which the parser stands, and throws if it is past a limit. */
  void read(JsonParser parser) throws IOException {
    start = parser.currentLocation().getCharOffset();
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      problem = "a record must be an object, such as {\"id\": \"a\", \"text\": \"...\"}";
      parser.skipChildren();
      return;
    }
    while (next(parser) == JsonToken.FIELD_NAME) {
      String field = Names.key(parser.currentName());
      boolean known = textFields.contains(field) || OTHER_FIELDS.contains(field);
      if (known && !seen.add(field)) {
        problem = "the field \"" + field + "\" is given twice; remove one";
      }
      if (next(parser) != JsonToken.VALUE_NULL && known) {
        readField(field, parser);
      }
      parser.skipChildren();
    }
  }

  Entry entry() {
    if (problem != null) {
      return failed(problem);
    } else if (text != null && sentences != null) {
      return failed("the record has both \"text\" and \"sentences\"; pick one with --text-column");
    } else if (text != null) {
      return text.length() > options.maxCharacters()
          ? failed(options.documentTooLong())
          : labelled(Entry.of(id, Text.of(text)));
    } else if (sentences != null) {
      return labelled(Entry.of(id, Text.ofSentences(sentences)));
    } else if (grid != null) {
      String original = grid;
      return labelled(Entry.of(id, () -> Text.of(GridFile.read(original, place + ", original"))));
    }
    return failed(
        options.textColumn() == null
            ? "the record has no \"text\" or \"sentences\"; name its text with --text-column"
            : "the record has no \"" + options.textColumn() + "\"");
  }

  Entry failed(String cause) {
    return labelled(Entry.failed(id, place + ": " + cause));
  }

  private Entry labelled(Entry entry) {
    return entry.with(group, this::labels);
  }

  private Labels labels() {
    if (labelProblem != null) {
      throw new InvalidInputException(place + ": " + labelProblem);
    }
    List<EntityGrid> grids = new ArrayList<>();
    for (String permuted : permutedGrids) {
      grids.add(GridFile.read(permuted, place + ", permutation " + (grids.size() + 1)));
    }
    List<Double> numbers = ratings.stream().map(each -> Labels.number(each, place)).toList();
    Labels labels = new Labels(Labels.rating(rating, place), numbers, permutations, grids);
    if (sentences != null) {
      labels.checkPermutations(sentences.size(), place);
    }
    return labels;
  }

  private void readField(String field, JsonParser parser) throws IOException {
    if (textFields.contains(field)) {
      readText(options.textColumn() == null ? field : "", parser);
      return;
    }
    switch (field) {
      case "id" -> id = name(field, parser, id);
      case "group" -> group = name(field, parser, group);
      case "rating" -> rating = parser.getText();
      case "ratings" -> readRatings(parser);
      default -> readPermutations(parser);
    }
  }

  private String name(String field, JsonParser parser, String otherwise) throws IOException {
    if (!parser.currentToken().isScalarValue()) {
      problem = "\"" + field + "\" must be a string or a number";
      return otherwise;
    }
    return parser.getText().isEmpty() ? otherwise : parser.getText();
  }

  /** Reads the document. A field that the user named, given as "", may hold either form. */
  private void readText(String field, JsonParser parser) throws IOException {
    boolean string = parser.currentToken() == JsonToken.VALUE_STRING;
    if (field.equals("original")) {
      grid = string ? parser.getText() : null;
    } else if (string && !field.equals("sentences")) {
      text = parser.getText();
    } else if (parser.isExpectedStartArrayToken() && !field.equals("text")) {
      sentences = readSentences(parser);
    } else {
      String type = field.equals("sentences") ? "an array of strings" : "a string";
      problem = "\"" + parser.currentName() + "\" must be " + type;
    }
  }

  private List<String> readSentences(JsonParser parser) throws IOException {
    List<String> all = new ArrayList<>();
    while (next(parser) != JsonToken.END_ARRAY) {
      if (parser.currentToken() != JsonToken.VALUE_STRING) {
        problem = "each of the sentences must be a string";
        parser.skipChildren();
        continue;
      }
      characters += parser.getTextLength() + (all.isEmpty() ? 0 : 1);
      if (characters > options.maxCharacters()) {
        problem = options.documentTooLong();
      } else {
        all.add(parser.getText());
      }
    }
    return all;
  }

  private void readRatings(JsonParser parser) throws IOException {
    if (!parser.isExpectedStartArrayToken()) {
      labelProblem = "\"ratings\" must be an array of numbers";
      return;
    }
    while (next(parser) != JsonToken.END_ARRAY) {
      ratings.add(parser.getText());
      parser.skipChildren();
    }
  }

  private void readPermutations(JsonParser parser) throws IOException {
    boolean wellFormed = parser.isExpectedStartArrayToken();
    if (wellFormed) {
      while (next(parser) != JsonToken.END_ARRAY) {
        wellFormed &= readPermutation(parser);
      }
    }
    if (!wellFormed) {
      labelProblem = "\"permutations\" must hold arrays of sentence indices, such as [[1, 0, 2]]";
    }
  }

  private boolean readPermutation(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_STRING) {
      return permutedGrids.add(parser.getText());
    } else if (!parser.isExpectedStartArrayToken()) {
      parser.skipChildren();
      return false;
    }
    boolean wellFormed = true;
    List<Integer> order = new ArrayList<>();
    while (next(parser) != JsonToken.END_ARRAY) {
      if (parser.isExpectedNumberIntToken()
          && parser.getNumberType() == JsonParser.NumberType.INT) {
        order.add(parser.getIntValue());
      } else {
        wellFormed = false;
        parser.skipChildren();
      }
    }
    permutations.add(List.copyOf(order));
    return wellFormed;
  }

  private JsonToken next(JsonParser parser) throws IOException {
    if (parser.currentLocation().getCharOffset() - start > options.maxRecord()) {
      throw new InvalidInputException(options.recordTooLong());
    }
    return parser.nextToken();
  }
}
