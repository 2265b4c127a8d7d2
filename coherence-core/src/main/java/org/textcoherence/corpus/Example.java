package org.textcoherence.corpus;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.text.Text;

/** One text of a corpus, with any ratings or permutations. */
public final class Example {
  private final String id;
  private final Text text;
  private final @Nullable String group;
  private final OptionalDouble rating;
  private final List<Double> ratings;
  private final List<List<Integer>> permutations;
  private final List<Text> permutedTexts;

  private Example(Builder builder) {
    id = builder.id;
    text = builder.text;
    group = builder.group;
    ratings = builder.ratings;
    rating =
        builder.rating.isPresent()
            ? builder.rating
            : ratings.stream().mapToDouble(Double::doubleValue).average();
    permutations = builder.permutations;
    permutedTexts = builder.permutedTexts;
  }

  /** Returns an example of which nothing else is known. */
  public static Example of(String id, Text text) {
    return builder(id, text).build();
  }

  /** Starts an example. */
  public static Builder builder(String id, Text text) {
    return new Builder(id, text);
  }

  /** Returns the name by which listed pairs and messages refer to it. */
  public String id() {
    return id;
  }

  /** Returns the text. */
  public Text text() {
    return text;
  }

  /** Returns the group within which its rating is compared. Examples without one form a group. */
  public Optional<String> group() {
    return Optional.ofNullable(group);
  }

  /** Returns the rating, higher for better. If none was set, it is the mean of {@link #ratings}. */
  public OptionalDouble rating() {
    return rating;
  }

  /** Returns each rater's rating. A rater has the same index in every example. */
  public List<Double> ratings() {
    return ratings;
  }

  /** Returns worse orders of the text, each as sentence indices from 0. */
  public List<List<Integer>> permutations() {
    return permutations;
  }

  /** Returns worse orders of the text that are given whole, as those of a bare grid may be. */
  public List<Text> permutedTexts() {
    return permutedTexts;
  }

  @Override
  public String toString() {
    return id;
  }

  /** Builds an {@link Example}. */
  public static final class Builder {
    private final String id;
    private final Text text;
    private @Nullable String group;
    private OptionalDouble rating = OptionalDouble.empty();
    private List<Double> ratings = List.of();
    private List<List<Integer>> permutations = List.of();
    private List<Text> permutedTexts = List.of();

    private Builder(String id, Text text) {
      this.id = requireNonNull(id, "id");
      this.text = requireNonNull(text, "text");
    }

    /** Sets the group, such as the article that a summary is of. */
    public Builder group(String name) {
      group = requireNonNull(name, "group");
      return this;
    }

    /** Sets the rating. */
    public Builder rating(double value) {
      checkRating(value);
      rating = OptionalDouble.of(value);
      return this;
    }

    /** Sets each rater's rating. */
    public Builder ratings(List<Double> values) {
      values.forEach(this::checkRating);
      ratings = List.copyOf(values);
      return this;
    }

    /** Sets the permutations. */
    public Builder permutations(List<List<Integer>> orders) {
      permutations = orders.stream().<List<Integer>>map(List::copyOf).toList();
      return this;
    }

    /** Sets the permutations that are given whole. */
    public Builder permutedTexts(List<Text> texts) {
      permutedTexts = List.copyOf(texts);
      return this;
    }

    /** Returns the example. */
    public Example build() {
      return new Example(this);
    }

    private void checkRating(double value) {
      if (!Double.isFinite(value)) {
        throw new InvalidInputException("A rating of '" + id + "' is " + value + "; give a number");
      }
    }
  }
}
