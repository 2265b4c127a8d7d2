package org.textcoherence.lsa;

/** What the weightings need to know of one word, gathered passage by passage. */
final class WordCounts {
  /** The weight of an evenly spread word comes out below this, and not quite 0. */
  private static final double ROUNDING = 1e-12;

  private final String word;
  private long total;
  private int passages;
  private double countLogCount;

  WordCounts(String word) {
    this.word = word;
  }

  void addPassage(int count) {
    total += count;
    passages++;
    countLogCount += count * StrictMath.log(count);
  }

  String word() {
    return word;
  }

  long total() {
    return total;
  }

  int passages() {
    return passages;
  }

  /** Returns the factor for all of this word's cells. StrictMath is the same on every machine. */
  double weight(Weighting weighting, int allPassages) {
    double entropy = StrictMath.log((double) total) - countLogCount / total;
    double weight =
        switch (weighting) {
          case LOG_ENTROPY -> 1 - entropy / StrictMath.log(allPassages);
          case TF_IDF -> StrictMath.log((double) allPassages / passages);
          case COUNT -> 1;
        };
    return weight < ROUNDING ? 0 : weight;
  }
}
