package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A text's features, split into pieces that each lie somewhere. The model weighs their sum. A piece
 * that names a {@link Fault} becomes a finding if the model in use loses by it.
 */
public final class Evidence {
  private final List<Piece> pieces;
  private final Map<Integer, Double> links;
  private final FeatureVector features;

  private Evidence(Builder builder) {
    pieces = List.copyOf(builder.pieces);
    links = Map.copyOf(builder.links);
    FeatureVector.Builder sums = FeatureVector.builder();
    pieces.forEach(piece -> sums.add(piece.feature, piece.value));
    features = sums.build();
  }

  /** Starts with no evidence. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the sum of the pieces. */
  public FeatureVector features() {
    return features;
  }

  /** Returns the pieces in the order in which they were added. */
  public List<Piece> pieces() {
    return pieces;
  }

  /** Returns whether any of it lies somewhere within the text. */
  public boolean isLocated() {
    return !links.isEmpty()
        || pieces.stream().anyMatch(piece -> piece.location.scope() != Location.Scope.TEXT);
  }

  /** Returns the log-odds that a sentence follows on from the one before it, if any were given. */
  public OptionalDouble link(int into) {
    Double logOdds = links.get(into);
    return logOdds == null ? OptionalDouble.empty() : OptionalDouble.of(logOdds);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Evidence that && pieces.equals(that.pieces) && links.equals(that.links);
  }

  @Override
  public int hashCode() {
    return pieces.hashCode();
  }

  @Override
  public String toString() {
    return pieces.toString();
  }

  /** What one place adds to one feature. */
  public static final class Piece {
    private final Location location;
    private final String feature;
    private final double value;
    private final @Nullable Fault fault;

    private Piece(Location location, String feature, double value, @Nullable Fault fault) {
      this.location = requireNonNull(location, "location");
      this.feature = requireNonNull(feature, "feature");
      this.value = value;
      this.fault = fault;
    }

    /** Returns where it lies. */
    public Location location() {
      return location;
    }

    /** Returns the feature's name. */
    public String feature() {
      return feature;
    }

    /** Returns what it adds to the feature. */
    public double value() {
      return value;
    }

    /** Returns what a writer should be told, if the piece is serious enough for that. */
    public Optional<Fault> fault() {
      return Optional.ofNullable(fault);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Piece that
          && location.equals(that.location)
          && feature.equals(that.feature)
          && Double.compare(value, that.value) == 0
          && Objects.equals(fault, that.fault);
    }

    @Override
    public int hashCode() {
      return Objects.hash(location, feature, value);
    }

    @Override
    public String toString() {
      return feature + "=" + value + " at " + location + (fault == null ? "" : " (" + fault + ")");
    }
  }

  /** Builds {@link Evidence}. A piece whose value is 0 is left out. */
  public static final class Builder {
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Integer, Double> links = new HashMap<>();

    private Builder() {}

    /** Adds a piece that counts towards the score, and is never a finding. */
    public Builder add(Location location, String feature, double value) {
      return add(new Piece(location, feature, value, null));
    }

    /**
     * Adds a piece that counts towards the score, and is a finding if it has a fault and lowers it.
     *
     * @throws IllegalArgumentException if the location is the whole text
     */
    public Builder add(Location location, String feature, double value, @Nullable Fault fault) {
      if (fault != null && location.scope() == Location.Scope.TEXT) {
        throw new IllegalArgumentException(
            "Place the fault '" + fault.kind() + "' at a token, sentence or transition");
      }
      return add(new Piece(location, feature, value, fault));
    }

    private Builder add(Piece piece) {
      if (piece.value != 0) {
        pieces.add(piece);
      }
      return this;
    }

    /** Adds all of some other evidence. */
    public Builder addAll(Evidence other) {
      pieces.addAll(other.pieces);
      other.links.forEach(this::link);
      return this;
    }

    /**
     * Adds to the log-odds that a sentence follows on from the one before it, where 0 is even.
     * Their sum gives the transition's strength in an explanation.
     */
    public Builder link(int into, double logOdds) {
      if (!Double.isFinite(logOdds)) {
        throw new IllegalArgumentException("The link into sentence " + into + " is " + logOdds);
      }
      links.merge(into, logOdds, Double::sum);
      return this;
    }

    /**
     * Returns the evidence.
     *
     * @throws IllegalArgumentException if a value is NaN or infinite
     */
    public Evidence build() {
      return new Evidence(this);
    }
  }
}
