package org.textcoherence.training.pairs;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.training.pairs.Pairs.Item;
import org.textcoherence.training.pairs.Pairs.Pair;

/** Pairs of two different texts: as listed, or by their ratings. */
final class CrossPairs {
  /** All pairs of a large group would grow with its square, so its texts meet only a few others. */
  private static final int PAIRS_PER_GROUP = 10_000;

  private static final int FEWEST_PARTNERS = 4;

  private CrossPairs() {}

  static <T> List<Pair<T>> listed(List<Item<T>> items, List<Corpus.Pair> list) {
    Map<String, Item<T>> byId = Maps.uniqueIndex(items, Item::id);
    List<Pair<T>> pairs = new ArrayList<>();
    for (Corpus.Pair pair : list) {
      if (pair.better().equals(pair.worse())) {
        throw new InvalidInputException(
            "A pair names '" + pair.better() + "' twice; give two different ids");
      }
      pairs.add(
          pair(requireNonNull(byId.get(pair.better())), requireNonNull(byId.get(pair.worse()))));
    }
    return pairs;
  }

  static <T> List<Pair<T>> rated(List<Item<T>> items, Random random) {
    Map<String, List<Item<T>>> groups = new LinkedHashMap<>();
    items.forEach(item -> groups.computeIfAbsent(item.group(), g -> new ArrayList<>()).add(item));
    List<Pair<T>> pairs = new ArrayList<>();
    for (List<Item<T>> group : groups.values()) {
      int size = group.size();
      int partners =
          size * (size - 1L) / 2 <= PAIRS_PER_GROUP
              ? size
              : Math.max(FEWEST_PARTNERS, PAIRS_PER_GROUP / size);
      if (partners < size) {
        Collections.shuffle(group, random);
      }
      for (int i = 0; i < group.size(); i++) {
        Item<T> one = group.get(i);
        for (Item<T> other : group.subList(i + 1, Math.min(size, i + 1 + partners))) {
          double lead = one.rating().orElseThrow() - other.rating().orElseThrow();
          if (lead != 0) {
            pairs.add(lead > 0 ? pair(one, other) : pair(other, one));
          }
        }
      }
    }
    return pairs;
  }

  private static <T> Pair<T> pair(Item<T> better, Item<T> worse) {
    return new Pair<>(better.side(), worse.side(), Optional.empty(), 0);
  }
}
