package org.textcoherence.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/**
 * The fields of one JSON record. A field of the wrong type is noted and passed over, so that it
 * matters only if it is needed, and a failure can carry the record's id wherever that stands.
 */
final class JsonRecord {
  /**
   * What a field can stand for. Each is called by its name in lower case, unless told otherwise.
   */
  enum Role {
    TEXT,
    SENTENCES,
    ORIGINAL,
    CONTEXT,
    ID,
    GROUP,
    RATING,
    RATINGS,
    PERMUTATIONS
  }

  /** The role of a field, and its name as it was asked for. */
  record Wanted(Role role, String name, String key) {}

  private final TextStream in;
  private final InputOptions options;
  private final List<Wanted> wanted;
  private final String place;

  /** How far the name of the field that has each role is from the wanted one. */
  private final Map<Role, Integer> distances = new EnumMap<>(Role.class);

  private final Map<Role, String> strings = new EnumMap<>(Role.class);
  private final Map<Role, String> problems = new EnumMap<>(Role.class);
  private final Map<Role, Object> labels = new EnumMap<>(Role.class);
  private final String defaultId;
  private @Nullable List<String> sentences;

  JsonRecord(TextStream in, List<Wanted> wanted, long line) {
    this.in = in;
    this.options = in.options();
    this.wanted = wanted;
    this.place = in.place(line);
    this.defaultId = in.name() + ":" + line;
  }

  static List<Wanted> wanted(InputOptions options) {
    List<Wanted> wanted = new ArrayList<>();
    for (Role role : Role.values()) {
      String usual = role.name().toLowerCase(Locale.ROOT);
      String name =
          switch (role) {
            case TEXT -> options.textColumn == null ? usual : options.textColumn;
            case SENTENCES, ORIGINAL -> options.textColumn == null ? usual : null;
            case CONTEXT -> options.contextColumn;
            default -> usual;
          };
      if (name != null) {
        wanted.add(new Wanted(role, name, Names.key(name)));
      }
    }
    return wanted;
  }

  /** Reads the value at which the parser stands, and returns whether it is an object. */
  boolean read(JsonParser parser) throws IOException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      problems.put(
          Role.TEXT, "a record must be an object, such as {\"id\": \"a\", \"text\": \"...\"}");
      parser.skipChildren();
      return false;
    }
    readMembers(parser, "", 0);
    return true;
  }

  Entry entry() {
    String text = strings.get(Role.TEXT);
    String grid = strings.get(Role.ORIGINAL);
    String problem = problems.getOrDefault(Role.TEXT, problems.get(Role.CONTEXT));
    if (problem == null && text == null) {
      problem = problems.get(Role.SENTENCES);
    }
    if (problem != null) {
      return failed(problem);
    } else if (options.contextColumn != null && !distances.containsKey(Role.CONTEXT)) {
      return failed(
          "the record has no \"" + options.contextColumn + "\"; give null for no context");
    } else if (text != null) {
      return text.length() > options.maxCharacters
          ? failed(options.documentTooLong())
          : entry(in.text(text), OptionalInt.empty());
    } else if (sentences != null) {
      return entry(Text.ofSentences(sentences), OptionalInt.of(sentences.size()));
    } else if (grid != null) {
      Entry read = Entry.of(id(), () -> Text.of(GridFile.read(grid, place + ", original")));
      return read.problem().isPresent()
          ? read.labelled(string(Role.GROUP), example -> {})
          : entry(read.text(), OptionalInt.of(read.text().grid().orElseThrow().sentenceCount()));
    }
    return failed(
        options.textColumn == null
            ? "the record has no \"text\" or \"sentences\"; name its text with --text-column"
            : "the record has no \"" + options.textColumn + "\"");
  }

  Entry failed(String cause) {
    return Entry.failed(id(), place + ": " + cause).labelled(string(Role.GROUP), example -> {});
  }

  private Entry entry(Text text, OptionalInt size) {
    return Entry.of(id(), () -> text.withContext(string(Role.CONTEXT)))
        .labelled(string(Role.GROUP), example -> label(example, size));
  }

  /** Takes the number of sentences, where it is known without a parser. */
  private void label(Example.Builder example, OptionalInt size) {
    for (Role role : EnumSet.range(Role.GROUP, Role.PERMUTATIONS)) {
      if (problems.containsKey(role)) {
        throw new InvalidInputException(place + ": " + problems.get(role));
      }
    }
    if (!(labels.getOrDefault(Role.RATINGS, List.of()) instanceof List<?> ratings)) {
      throw new InvalidInputException(place + ": \"ratings\" must be an array of numbers");
    }
    Labels.rate(example, string(Role.RATING), ratings, place);
    Labels.permute(example, labels.getOrDefault(Role.PERMUTATIONS, List.of()), size, place);
  }

  private String id() {
    return string(Role.ID).isEmpty() ? defaultId : string(Role.ID);
  }

  private String string(Role role) {
    return strings.getOrDefault(role, "");
  }

  /** Reads the members of an object, or those of an array under their indices. */
  private void readMembers(JsonParser parser, String prefix, int depth) throws IOException {
    for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
      boolean field = parser.currentToken() == JsonToken.FIELD_NAME;
      String name = prefix + (field ? parser.currentName() : Integer.toString(index));
      if (field) {
        parser.nextToken();
      }
      readMember(parser, name, depth);
      parser.skipChildren();
    }
  }

  private void readMember(JsonParser parser, String name, int depth) throws IOException {
    String key = Names.key(name);
    for (Wanted each : wanted) {
      if (each.key().equals(key)) {
        int distance = 2 * depth + (each.name().equals(name) ? 0 : 1);
        if (parser.currentToken() == JsonToken.VALUE_NULL) {
          distances.putIfAbsent(each.role(), Integer.MAX_VALUE);
        } else if (claims(each, distance)) {
          readValue(each, parser);
        }
        return;
      }
    }
    if (parser.currentToken().isStructStart()
        && wanted.stream().anyMatch(each -> each.key().startsWith(key + "."))) {
      readMembers(parser, name + ".", depth + 1);
    }
  }

  /** A key that is spelt as it was asked for wins over a nested one, or one in another case. */
  private boolean claims(Wanted field, int distance) {
    int best = distances.getOrDefault(field.role(), Integer.MAX_VALUE);
    if (distance == best) {
      problems.put(field.role(), "the field \"" + field.name() + "\" is given twice; remove one");
    } else if (distance < best) {
      distances.put(field.role(), distance);
      strings.remove(field.role());
      problems.remove(field.role());
    }
    return distance < best;
  }

  private void readValue(Wanted field, JsonParser parser) throws IOException {
    Role role = field.role();
    switch (role) {
      case ID, GROUP, RATING ->
          strings.put(
              role,
              parser.currentToken().isScalarValue()
                  ? parser.getText()
                  : Json.copy(parser, Integer.MAX_VALUE, ""));
      case RATINGS, PERMUTATIONS -> labels.put(role, Json.value(parser, 2));
      case TEXT, SENTENCES, ORIGINAL, CONTEXT -> readText(field, parser);
    }
  }

  /** A field that the user named as the text may hold a string or a list of sentences. */
  private void readText(Wanted field, JsonParser parser) throws IOException {
    Role role = field.role();
    boolean takesList = role == Role.SENTENCES || (role == Role.TEXT && options.textColumn != null);
    if (parser.currentToken() == JsonToken.VALUE_STRING && role != Role.SENTENCES) {
      strings.put(role, parser.getText());
    } else if (parser.isExpectedStartArrayToken() && takesList) {
      sentences = readSentences(role, parser);
    } else {
      String type = role == Role.SENTENCES ? "an array of strings" : "a string";
      problems.put(role, "\"" + field.name() + "\" must be " + type);
    }
  }

  private List<String> readSentences(Role role, JsonParser parser) throws IOException {
    List<String> all = new ArrayList<>();
    long characters = -1;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (parser.currentToken() != JsonToken.VALUE_STRING) {
        problems.put(role, "each of the sentences must be a string");
        parser.skipChildren();
        continue;
      }
      characters += parser.getTextLength() + 1;
      if (characters > options.maxCharacters) {
        problems.put(role, options.documentTooLong());
      } else {
        all.add(parser.getText());
      }
    }
    return all;
  }
}
