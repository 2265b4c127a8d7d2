package org.textcoherence.analysis.features;

/** Where the features of some crossed labels lie among a {@link Schema}'s counts. */
@SuppressWarnings("EnumOrdinal") // A cell is never stored: only its name is.
public final class FeatureTable {
  private final int offset;
  private final int[] sizes;

  FeatureTable(int offset, int[] sizes) {
    this.offset = offset;
    this.sizes = sizes;
  }

  public int cell() {
    return offset;
  }

  public int cell(int first) {
    return offset + first;
  }

  public int cell(int first, int second) {
    return offset + first * sizes[1] + second;
  }

  public int cell(int first, int second, int third) {
    return offset + (first * sizes[1] + second) * sizes[2] + third;
  }

  public int cell(Enum<?> first) {
    return cell(first.ordinal());
  }

  public int cell(Enum<?> first, int second) {
    return cell(first.ordinal(), second);
  }

  public int cell(Enum<?> first, Enum<?> second) {
    return cell(first.ordinal(), second.ordinal());
  }

  public int cell(Enum<?> first, Enum<?> second, int third) {
    return cell(first.ordinal(), second.ordinal(), third);
  }

  public int cell(Enum<?> first, Enum<?> second, Enum<?> third) {
    return cell(first, second, third.ordinal());
  }
}
