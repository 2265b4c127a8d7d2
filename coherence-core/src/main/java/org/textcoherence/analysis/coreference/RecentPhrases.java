package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The last few referents filed under each word. The bound is what keeps resolution linear. */
final class RecentPhrases {
  private static final int DEPTH = 8;

  private final Map<String, List<Phrase>> phrases = new HashMap<>();

  /** Returns one phrase for each referent, the latest first. */
  List<Phrase> get(String word) {
    return phrases.getOrDefault(word, List.of());
  }

  void put(String word, Phrase phrase) {
    List<Phrase> filed = phrases.computeIfAbsent(word, unused -> new ArrayList<>(2));
    for (int i = 0; i < filed.size(); i++) {
      if (filed.get(i).referent == phrase.referent || i == DEPTH - 1) {
        filed.remove(i);
        break;
      }
    }
    filed.add(0, phrase);
  }
}
