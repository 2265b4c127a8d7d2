package org.textcoherence.corpus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * A way to make a text worse without labels. Both texts of a pair have the same number of
 * sentences, so that length teaches nothing.
 */
public enum Corruption implements Damage {
  /** All sentences are put in another order. */
  SHUFFLE,
  /** Two neighbours change places. */
  SWAP,
  /** A sentence of another text is inserted, and the last is left out. */
  INSERT,
  /** A sentence is said again, at once or later, and the last is left out. */
  DOUBLE,
  /** A sentence is left out. The better text leaves out the last instead. */
  DROP;

  @Override
  public List<Integer> apply(List<Integer> passage, Stock stock, Random random) {
    int size = passage.size();
    if ((this == DROP && size < 3) || (this == INSERT && stock.foreign().isEmpty())) {
      return passage;
    }
    List<Integer> order = new ArrayList<>(passage);
    int notLast = random.nextInt(size - 1);
    switch (this) {
      case SHUFFLE -> Collections.shuffle(order, random);
      case SWAP -> Collections.swap(order, notLast, notLast + 1);
      case INSERT ->
          order.add(
              random.nextInt(size), stock.foreign().get(random.nextInt(stock.foreign().size())));
      case DOUBLE -> {
        int between = random.nextBoolean() ? 0 : random.nextInt(size - 1 - notLast);
        order.add(notLast + 1 + between, passage.get(notLast));
      }
      case DROP -> order.remove(notLast);
    }
    return order.subList(0, Math.min(size, order.size()));
  }

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the id: the name in lower case. */
  @Override
  public String toString() {
    return id();
  }
}
