package org.textcoherence.training.pairs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Lapse;

/** Draws distinct damaged forms of a passage, as sentence indices. */
record Contrasts(Renderings text, Random random) {
  /** In a longer text one fault is lost among the rest, so it is cut into passages. */
  static final int LONGEST_PASSAGE = 30;

  private static final int TRIES_PER_COPY = 30;

  record Contrast(Damage kind, List<Integer> better, List<Integer> worse) {}

  /** Cuts the first {@code size} indices into passages of nearly equal length. */
  static List<List<Integer>> passages(int size) {
    int count = Math.max(1, (size + LONGEST_PASSAGE - 1) / LONGEST_PASSAGE);
    return IntStream.range(0, count)
        .mapToObj(i -> range((int) ((long) size * i / count), (int) (size * (i + 1L) / count)))
        .toList();
  }

  static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  static String needs(Damage kind) {
    if (kind == Corruption.INSERT || kind == Lapse.DRIFT) {
      return "a text with two sentences, and a second text to take a sentence from";
    } else if (kind instanceof Corruption) {
      return "a text with " + (kind == Corruption.DROP ? "three" : "two") + " different sentences";
    }
    return kind instanceof Lapse
        ? "a text with two sentences of six words"
        : "a passage that it changes";
  }

  /** Takes the kinds in turn. A short passage has fewer distinct copies than were asked for. */
  List<Contrast> draw(List<Integer> passage, List<Damage> mix, int copies, int firstKind) {
    List<Contrast> contrasts = new ArrayList<>();
    Set<List<?>> seen = new HashSet<>(Set.of(text.reading(passage)));
    seen.add(text.reading(passage.subList(0, Math.max(0, passage.size() - 1))));
    for (int copy = 0; copy < copies && passage.size() > 1; copy++) {
      Damage kind = mix.get((firstKind + copy) % mix.size());
      for (int tries = 0; tries < TRIES_PER_COPY; tries++) {
        List<Integer> worse = List.copyOf(kind.apply(passage, text, random));
        if (seen.add(text.reading(worse))) {
          contrasts.add(
              new Contrast(
                  kind, passage.subList(0, Math.min(passage.size(), worse.size())), worse));
          break;
        }
      }
    }
    return contrasts;
  }
}
