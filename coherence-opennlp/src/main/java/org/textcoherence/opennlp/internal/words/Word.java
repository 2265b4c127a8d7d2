package org.textcoherence.opennlp.internal.words;

/**
 * What is known about a word before its context is.
 *
 * @param key its {@linkplain Spelling#key normal spelling}
 * @param frequency the rounded binary logarithm of its count in the training text; 0 if unknown
 * @param cluster its class among a few hundred of words that have similar neighbours; 0 if unknown
 * @param broadCluster the same among a few dozen
 * @param casing how often it is capitalised inside a sentence, from {@link #LOWER} to {@link #NAME}
 * @param usualTag its most common tag, or {@link Tag#NONE}
 * @param tagSet a hash of the tags that it commonly has
 * @param sureTag the one tag that it always has, or {@link Tag#NONE}
 */
public record Word(
    String key,
    int frequency,
    int cluster,
    int broadCluster,
    int casing,
    int usualTag,
    int tagSet,
    int sureTag) {
  /** The casing of a word that is hardly ever capitalised. An unknown casing is 0. */
  public static final int LOWER = 1;

  /** The casing of a word that is nearly always capitalised. */
  public static final int NAME = 5;

  /** Stands before the first word and after the last. */
  static final Word BOUNDARY = new Word("", 0, -1, -1, -1, Tag.NONE + 1, -1, Tag.NONE);

  /** Returns a word about which nothing is known. */
  public static Word unknown(String key) {
    return new Word(key, 0, 0, 0, 0, Tag.NONE, 0, Tag.NONE);
  }

  /** Returns the value that stands for the word in features. */
  public int id() {
    return key.hashCode();
  }

  /** Returns a hash of the last characters. */
  int suffix(int length) {
    return hash(Math.max(0, key.length() - length), key.length());
  }

  int prefix(int length) {
    return hash(0, Math.min(length, key.length()));
  }

  private int hash(int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = hash * 131 + key.charAt(i);
    }
    return hash;
  }
}
