package org.textcoherence.language.english;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The lists of {@code words.properties}. All their words are in lower case. */
public enum WordList {
  /** The commonest words that no other language in Latin script has as often. */
  FUNCTION_WORDS,
  /** Stand inside a foreign name: "van". */
  NAME_PARTICLES,
  /** Lemmas that hint at where in a text a sentence stands: "again". */
  CUES,
  /** Mean one unnamed person. */
  SOMEONE,
  /** Stand for a plural without a noun: "many". */
  SEVERAL,
  /** Are no nouns, and can be taken up by "they". */
  GROUPS,
  /** Names of days and months that are not names of people too. */
  DATES,
  /** Lemmas whose subject "it" may mean nothing: "seem". */
  IMPERSONAL_VERBS,
  /** Add nothing to what a sentence states. */
  FILLERS,
  /** Turn a statement into its opposite. */
  NEGATIONS,
  /** Say how sure or binding a statement is: "must". */
  MODALS,
  /** Keep a hyphen after them at the end of a line: "self". */
  HYPHENATED_HEADS,
  /** Hardly ever end a sentence: "the", "because". */
  LEADING_ON,
  /** Are typical of a web page's menus and notices: "subscribe". */
  NOTICES;

  private final ImmutableSet<String> words = named(name().replace('_', '-'));

  /** Returns whether the list has a word. */
  public boolean contains(String lowerCaseWord) {
    return words.contains(lowerCaseWord);
  }

  /** Returns the words in the order of the file. */
  public List<String> words() {
    return words.asList();
  }

  static ImmutableSet<String> named(String key) {
    return requireNonNull(Loaded.LISTS.get(key.toLowerCase(Locale.ROOT)), key);
  }

  /** An enum's constants are made before its own static fields. */
  private static final class Loaded {
    static final Map<String, ImmutableSet<String>> LISTS = WordFiles.lists("words.properties");

    private Loaded() {}
  }
}
