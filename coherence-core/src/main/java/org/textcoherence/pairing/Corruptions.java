package org.textcoherence.pairing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.corpus.Corruption;

/** Draws distinct corrupted orders of a passage, as sentence indices. */
final class Corruptions {
  /** In a longer text one fault is lost among the rest, so it is cut into passages. */
  static final int LONGEST_PASSAGE = 30;

  private static final int TRIES_PER_COPY = 30;

  record Contrast(Corruption kind, List<Integer> better, List<Integer> worse) {}

  private final Renderings text;
  private final List<Integer> foreign;
  private final Random random;

  /** The {@code foreign} indices are those of the text's sentences that came from other texts. */
  Corruptions(Renderings text, List<Integer> foreign, Random random) {
    this.text = text;
    this.foreign = foreign;
    this.random = random;
  }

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

  static String needs(Corruption kind) {
    return switch (kind) {
      case SHUFFLE, SWAP, DOUBLE -> "a text with two different sentences";
      case INSERT -> "a text with two sentences, and a second text to take a sentence from";
      case DROP -> "a text with three different sentences";
    };
  }

  /** Takes the kinds in turn. A short passage has fewer distinct copies than were asked for. */
  List<Contrast> draw(List<Integer> passage, List<Corruption> mix, int copies, int firstKind) {
    List<Contrast> contrasts = new ArrayList<>();
    Set<List<?>> seen = new HashSet<>(Set.of(text.reading(passage)));
    seen.add(text.reading(passage.subList(0, Math.max(0, passage.size() - 1))));
    for (int copy = 0; copy < copies; copy++) {
      Corruption kind = mix.get((firstKind + copy) % mix.size());
      for (int tries = 0; tries < TRIES_PER_COPY && canCorrupt(kind, passage); tries++) {
        List<Integer> worse = corrupt(kind, passage);
        if (seen.add(text.reading(worse))) {
          contrasts.add(new Contrast(kind, passage.subList(0, worse.size()), worse));
          break;
        }
      }
    }
    return contrasts;
  }

  private boolean canCorrupt(Corruption kind, List<Integer> passage) {
    return passage.size() >= (kind == Corruption.DROP ? 3 : 2)
        && (kind != Corruption.INSERT || !foreign.isEmpty());
  }

  private List<Integer> corrupt(Corruption kind, List<Integer> passage) {
    List<Integer> order = new ArrayList<>(passage);
    int size = passage.size();
    int notLast = random.nextInt(size - 1);
    switch (kind) {
      case SHUFFLE -> Collections.shuffle(order, random);
      case SWAP -> Collections.swap(order, notLast, notLast + 1);
      case INSERT -> order.add(random.nextInt(size), foreign.get(random.nextInt(foreign.size())));
      case DOUBLE -> {
        int between = random.nextBoolean() ? 0 : random.nextInt(size - 1 - notLast);
        order.add(notLast + 1 + between, passage.get(notLast));
      }
      case DROP -> order.remove(notLast);
    }
    return order.subList(0, Math.min(size, order.size()));
  }
}
