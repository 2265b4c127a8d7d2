package org.textcoherence.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One entity's column of a grid. It stores only the cells in which the entity is present, and has
 * at least one.
 */
public final class Column {
  private final String name;
  private final int[] sentences;
  private final Role[] roles;

  private Column(String name, int[] sentences, Role[] roles) {
    this.name = name;
    this.sentences = sentences;
    this.roles = roles;
  }

  /** Returns the column written with one symbol per sentence, such as {@code "S-O"}. */
  public static Column of(String name, String symbols) {
    Builder builder = builder(name);
    for (int sentence = 0; sentence < symbols.length(); sentence++) {
      builder.add(sentence, Role.of(symbols.charAt(sentence)));
    }
    return builder.build();
  }

  /** Starts the column of the named entity. */
  public static Builder builder(String name) {
    return new Builder(name);
  }

  /** Returns the entity's name. */
  public String name() {
    return name;
  }

  /** Returns the number of sentences that mention the entity. */
  public int frequency() {
    return sentences.length;
  }

  /** Returns the index of the n-th sentence that mentions the entity, counted from 0. */
  public int nthSentence(int n) {
    return sentences[n];
  }

  /** Returns the role in the n-th sentence that mentions the entity, counted from 0. */
  public Role nthRole(int n) {
    return roles[n];
  }

  /** Returns the role in any sentence, which is {@link Role#ABSENT} for most. */
  public Role roleIn(int sentence) {
    int n = Arrays.binarySearch(sentences, sentence);
    return n < 0 ? Role.ABSENT : roles[n];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column that
        && name.equals(that.name)
        && Arrays.equals(sentences, that.sentences)
        && Arrays.equals(roles, that.roles);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + Arrays.hashCode(sentences);
  }

  @Override
  public String toString() {
    return name + Arrays.toString(sentences) + Arrays.toString(roles);
  }

  /** Builds a {@link Column} from the top down. */
  public static final class Builder {
    private final String name;
    private int[] sentences = new int[1];
    private Role[] roles = new Role[1];
    private int size;

    private Builder(String name) {
      this.name = name;
    }

    /** Adds a mention. Sentences must not decrease, and within one the highest role wins. */
    public Builder add(int sentence, Role role) {
      int last = size == 0 ? 0 : sentences[size - 1];
      if (sentence < last) {
        throw new IllegalArgumentException(
            "Add the cells of '" + name + "' from the top down: " + sentence + " is above " + last);
      }
      if (size > 0 && sentence == last) {
        roles[size - 1] = roles[size - 1].max(role);
      } else if (role != Role.ABSENT) {
        if (size == sentences.length) {
          sentences = Arrays.copyOf(sentences, size * 2);
          roles = Arrays.copyOf(roles, size * 2);
        }
        sentences[size] = sentence;
        roles[size++] = role;
      }
      return this;
    }

    /** Returns the column. */
    public Column build() {
      if (size == 0) {
        throw new IllegalArgumentException("The entity '" + name + "' is in no sentence");
      }
      return new Column(name, Arrays.copyOf(sentences, size), Arrays.copyOf(roles, size));
    }
  }
}
