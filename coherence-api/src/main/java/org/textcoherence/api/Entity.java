package org.textcoherence.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Something that a text talks about.
 *
 * @param name the label of the entity's column, usually a head noun. Two entities may share one
 * @param mentions at least one, which are kept in reading order
 */
public record Entity(String name, List<Mention> mentions) {
  /** Checks and sorts the mentions. */
  public Entity {
    if (name.isEmpty() || mentions.isEmpty()) {
      throw new IllegalArgumentException("The entity '" + name + "' needs a name and a mention");
    }
    Mention[] sorted = mentions.toArray(new Mention[0]);
    Arrays.sort(sorted);
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i].compareTo(sorted[i - 1]) == 0) {
        throw new IllegalArgumentException("'" + name + "' has a mention twice: " + sorted[i]);
      }
    }
    mentions = List.of(sorted);
  }

  /** Returns an entity with these mentions, in any order. */
  public static Entity of(String name, Collection<Mention> mentions) {
    return new Entity(name, mentions instanceof List<Mention> list ? list : List.copyOf(mentions));
  }
}
