package org.textcoherence.training.pairs;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;

/** What one pass over a corpus shows without parsing it. */
final class CorpusSurvey {
  private static final int CHARACTERS_PER_PASSAGE = 130 * Contrasts.LONGEST_PASSAGE;

  int examples;
  long characters;

  /** The characters that passages would be drawn from, which are few even of a book. */
  long usableCharacters;

  long passages;
  boolean rated;
  boolean permuted;
  final Set<String> listedIds = new HashSet<>();

  CorpusSurvey(Corpus corpus) {
    Set<String> wanted = new LinkedHashSet<>();
    corpus.pairs().orElse(List.of()).forEach(p -> wanted.addAll(List.of(p.better(), p.worse())));
    try (Stream<Example> all = corpus.examples()) {
      all.forEachOrdered(example -> add(example, wanted));
    }
    for (String id : wanted) {
      if (!listedIds.contains(id)) {
        throw new InvalidInputException(
            "A pair names '" + id + "', and no text has that id. Fix the id, or add the text");
      }
    }
  }

  private void add(Example example, Set<String> wanted) {
    examples++;
    characters += example.text().length();
    usableCharacters += Math.min(example.text().length(), 8 * CHARACTERS_PER_PASSAGE);
    passages += 1 + example.text().length() / CHARACTERS_PER_PASSAGE;
    rated |= example.rating().isPresent();
    permuted |= !example.permutations().isEmpty() || !example.permutedTexts().isEmpty();
    if (wanted.contains(example.id()) && !listedIds.add(example.id())) {
      throw new InvalidInputException(
          "A pair names '" + example.id() + "', and two texts have that id. Give each its own");
    }
  }
}
