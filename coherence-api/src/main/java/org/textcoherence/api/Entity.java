package org.textcoherence.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a text talks about: a name, and the mentions that refer to it. */
public final class Entity {
  private final String name;
  private final List<Mention> mentions;

  private Entity(String name, List<Mention> mentions) {
    this.name = name;
    this.mentions = mentions;
  }

  /** Returns an entity with at least one mention. Two entities may have the same name. */
  public static Entity of(String name, Collection<Mention> mentions) {
    if (name.isEmpty() || mentions.isEmpty()) {
      throw new IllegalArgumentException("The entity '" + name + "' needs a name and a mention");
    }
    Mention[] sorted = mentions.toArray(new Mention[0]);
    Arrays.sort(sorted);
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i].equals(sorted[i - 1])) {
        throw new IllegalArgumentException("'" + name + "' has a mention twice: " + sorted[i]);
      }
    }
    return new Entity(name, List.of(sorted));
  }

  /** Returns the label of the entity's column, usually a head noun. */
  public String name() {
    return name;
  }

  /** Returns the mentions in reading order. */
  public List<Mention> mentions() {
    return mentions;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entity that && name.equals(that.name) && mentions.equals(that.mentions);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + mentions.hashCode();
  }

  @Override
  public String toString() {
    return name + mentions;
  }
}
