package org.textcoherence.language.english;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What {@code lexicon.txt} and {@code people.txt} say of a word. It does not change once loaded.
 */
public final class WordFacts {
  /** What a word may be besides its kind. */
  public enum Trait {
    /** Is more often a person than a thing: "pilot". */
    LIKELY_PERSON,
    /** Is a person now and then: "star". */
    MAYBE_PERSON,
    /** Stands before a name and is no part of it: "Dr.". */
    TITLE,
    /** Stands after a name and is no part of it: "Inc.". */
    SUFFIX,
    /** Tells one thing from another of its kind: "left". */
    CONTRAST,
    /** Follows a number and names nothing: "miles". */
    UNIT,
    /** Reports speech: "said". */
    SPEECH,
    /** Takes an empty "it": "rains". */
    WEATHER,
    /** Takes an empty "it" when a clause follows: "likely". */
    JUDGEMENT
  }

  /** Where both give a word a kind, the later wins. */
  private static final List<String> FILES = List.of("people.txt", "lexicon.txt");

  private static final Supplier<Map<String, WordFacts>> ALL = Suppliers.memoize(WordFacts::load);
  private static final String[] AGENT_ENDINGS = {
    "er", "or", "eur", "ist", "ista", "ant", "crat", "ee", "mate", "wife", "ian", "man"
  };
  private static final WordFacts UNLISTED = new WordFacts();

  /** One bit for each trait. */
  private int traits;

  private NounKind kind = NounKind.UNKNOWN;
  private NounKind bearer = NounKind.UNKNOWN;
  private @Nullable String synonym;

  private WordFacts() {}

  /** Looks a word up. */
  public static WordFacts of(String lowerCaseWord) {
    return ALL.get().getOrDefault(lowerCaseWord, UNLISTED);
  }

  /** Returns the first of the nouns that can stand for this one, or else itself. */
  public static String synonym(String noun) {
    String synonym = of(noun).synonym;
    return synonym == null ? noun : synonym;
  }

  /** Returns what the word is listed as referring to. */
  public NounKind kind() {
    return kind;
  }

  /** Returns the gender that the word gives as a first name. */
  public NounKind bearer() {
    return bearer;
  }

  /** Returns whether the word is listed with a trait. */
  public boolean is(Trait trait) {
    return (traits & bit(trait)) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  private static int bit(Trait trait) {
    return 1 << trait.ordinal();
  }

  /** Returns what the word is as a singular common noun. An unlisted "-er" may be a person. */
  public NounKind kindOfNoun(String noun) {
    if (kind != NounKind.UNKNOWN || is(Trait.LIKELY_PERSON) || is(Trait.MAYBE_PERSON)) {
      return kind;
    }
    for (String ending : AGENT_ENDINGS) {
      if (noun.length() >= 5 && noun.endsWith(ending)) {
        return NounKind.UNKNOWN;
      }
    }
    return NounKind.THING;
  }

  private static Map<String, WordFacts> load() {
    Map<String, WordFacts> all = new HashMap<>(1 << 15);
    for (String file : FILES) {
      for (String line : WordFiles.text(file).lines().toList()) {
        if (!line.isEmpty() && !line.startsWith("#")) {
          String[] fields = line.split(" ", -1);
          Consumer<WordFacts> fact = fact(fields[0].replace(":", ""), fields[1]);
          for (int i = 1; i < fields.length; i++) {
            fact.accept(all.computeIfAbsent(fields[i], unused -> new WordFacts()));
          }
        }
      }
    }
    return all;
  }

  private static Consumer<WordFacts> fact(String heading, String firstWord) {
    String name = heading.replace('-', '_').toUpperCase(Locale.ROOT);
    return switch (heading) {
      case "male" -> word -> word.bearer = NounKind.MAN;
      case "female" -> word -> word.bearer = NounKind.WOMAN;
      case "same" -> word -> word.synonym = firstWord;
      case "man", "woman", "person", "organization", "country", "place", "time" -> {
        NounKind kind = NounKind.valueOf(name);
        yield word -> word.kind = kind;
      }
      default -> {
        int bit = bit(Trait.valueOf(name));
        yield word -> word.traits |= bit;
      }
    };
  }
}
