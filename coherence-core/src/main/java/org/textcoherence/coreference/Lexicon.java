package org.textcoherence.coreference;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;

/**
 * The word lists of {@code lexicon.txt} and {@code people.txt}, behind one look-up by lower-case
 * word.
 */
final class Lexicon {
  /** Where both give a word a kind, the later wins. */
  private static final List<String> FILES = List.of("people.txt", "lexicon.txt");

  private static final Supplier<Lexicon> BUNDLED = Suppliers.memoize(Lexicon::load);
  private static final List<String> AGENT_ENDINGS =
      List.of("er", "or", "eur", "ist", "ista", "ant", "crat", "ee", "mate", "wife", "ian", "man");
  private static final Entry UNLISTED = new Entry();

  private final Map<String, Entry> entries = new HashMap<>(1 << 15);

  /** What is known of a word. It does not change once the lexicon is loaded. */
  static final class Entry {
    /** What the word refers to as a noun. */
    Kind kind = Kind.UNKNOWN;

    /** Is more often a person than a thing: "pilot". */
    boolean likelyPerson;

    /** Is a person now and then: "star". */
    boolean maybePerson;

    /** The gender that the word gives as a first name. */
    Kind bearer = Kind.UNKNOWN;

    /** The first of the nouns that can stand for this one. */
    @Nullable String synonym;

    /** Stands before a name and is no part of it: "Dr.". */
    boolean title;

    /** Stands after a name and is no part of it: "Inc.". */
    boolean suffix;

    /** Tells one thing from another of its kind: "left". */
    boolean contrast;

    /** Follows a number and names nothing: "miles". */
    boolean unit;

    /** Reports speech: "said". */
    boolean speech;

    /** Takes an empty "it": "rains". */
    boolean weather;

    /** Takes an empty "it" when a clause follows: "likely". */
    boolean judgement;

    /** Returns what the word is as a singular common noun. An unlisted "-er" may be a person. */
    Kind kindOfNoun(String noun) {
      if (kind != Kind.UNKNOWN) {
        return kind;
      }
      boolean agent = noun.length() >= 5 && AGENT_ENDINGS.stream().anyMatch(noun::endsWith);
      return likelyPerson || maybePerson || agent ? Kind.UNKNOWN : Kind.THING;
    }
  }

  private Lexicon() {}

  /** Returns the lists in this jar. They are constants, so all resolvers share one copy. */
  static Lexicon bundled() {
    return BUNDLED.get();
  }

  private static Lexicon load() {
    Lexicon lexicon = new Lexicon();
    FILES.forEach(lexicon::addFile);
    return lexicon;
  }

  private void addFile(String file) {
    try (InputStream in = Lexicon.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new IOException("it is not in the jar");
      }
      new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(this::addLine);
    } catch (IOException e) {
      throw new ConfigurationException(
          "The resolver 'rules' cannot read its "
              + file
              + " ("
              + e.getMessage()
              + "); keep the resources of coherence-core when you repackage it",
          e);
    }
  }

  Entry get(String word) {
    return entries.getOrDefault(word, UNLISTED);
  }

  /** Returns the noun that stands for all the synonyms of this one, which is mostly itself. */
  String synonym(String noun) {
    String synonym = get(noun).synonym;
    return synonym == null ? noun : synonym;
  }

  private void addLine(String line) {
    if (line.isEmpty() || line.startsWith("#")) {
      return;
    }
    List<String> fields = Splitter.on(' ').splitToList(line);
    for (String word : fields.subList(1, fields.size())) {
      Entry entry = entries.computeIfAbsent(word, unused -> new Entry());
      switch (fields.get(0)) {
        case "man:" -> entry.kind = Kind.MAN;
        case "woman:" -> entry.kind = Kind.WOMAN;
        case "person:" -> entry.kind = Kind.PERSON;
        case "likely-person:" -> entry.likelyPerson = true;
        case "maybe-person:" -> entry.maybePerson = true;
        case "organization:" -> entry.kind = Kind.ORGANIZATION;
        case "country:" -> entry.kind = Kind.COUNTRY;
        case "place:" -> entry.kind = Kind.PLACE;
        case "time:" -> entry.kind = Kind.TIME;
        case "male:" -> entry.bearer = Kind.MAN;
        case "female:" -> entry.bearer = Kind.WOMAN;
        case "same:" -> entry.synonym = fields.get(1);
        case "title:" -> entry.title = true;
        case "suffix:" -> entry.suffix = true;
        case "contrast:" -> entry.contrast = true;
        case "unit:" -> entry.unit = true;
        case "speech:" -> entry.speech = true;
        case "weather:" -> entry.weather = true;
        case "judgement:" -> entry.judgement = true;
        default -> throw new IllegalStateException("A word list has an unknown class: " + line);
      }
    }
  }
}
