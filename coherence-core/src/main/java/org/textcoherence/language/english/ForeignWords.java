package org.textcoherence.language.english;

import com.google.common.collect.ImmutableListMultimap;
import java.util.List;

/** The commonest words of other languages, which are read only when a text is in doubt. */
final class ForeignWords {
  private static final ImmutableListMultimap<String, String> LANGUAGES_BY_WORD = load();

  private ForeignWords() {}

  static List<String> languagesOf(String lowerCaseWord) {
    return LANGUAGES_BY_WORD.get(lowerCaseWord);
  }

  private static ImmutableListMultimap<String, String> load() {
    ImmutableListMultimap.Builder<String, String> words = ImmutableListMultimap.builder();
    WordFiles.lists("foreign-words.properties").forEach(words::putAll);
    return words.build().inverse();
  }
}
