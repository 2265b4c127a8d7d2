package org.textcoherence.lsa;

import java.util.List;

/**
 * Numbers words from 0. One string and two arrays hold them all, since a map of as many strings
 * would take as much heap as the vectors do, and most of the time to load them.
 */
final class Vocabulary {
  private static final char END = '\n';
  private static final int MAX_WORD_LENGTH = 100;
  private static final int MAX_PROBES = 1000;
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  private final String text;
  private final int[] starts;

  /** A hash table, at most half full, of each word's index plus one. */
  private final int[] slots;

  /**
   * Indexes words that each end with a line feed.
   *
   * @throws IllegalArgumentException if they are not {@code size} distinct words
   */
  Vocabulary(String text, int size) {
    this.text = text;
    this.starts = new int[size + 1];
    this.slots = new int[Integer.highestOneBit(size + 1) * 4];
    for (int index = 0; index < size; index++) {
      add(index);
    }
    if (starts[size] != text.length()) {
      throw new IllegalArgumentException("it has more words than vectors");
    }
  }

  static Vocabulary of(List<String> words) {
    return new Vocabulary(String.join(String.valueOf(END), words) + END, words.size());
  }

  /**
   * Returns whether a space takes this word: no punctuation, and nothing that a file would lose.
   */
  static boolean admits(String word) {
    boolean alphanumeric = false;
    for (int i = 0; i < word.length(); ) {
      int c = word.codePointAt(i);
      if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
        return false;
      }
      alphanumeric |= Character.isLetterOrDigit(c);
      i += Character.charCount(c);
    }
    return alphanumeric && word.length() <= MAX_WORD_LENGTH;
  }

  int size() {
    return starts.length - 1;
  }

  /** Returns the word's index, or -1. */
  int indexOf(String word) {
    return slots[slotOf(word)] - 1;
  }

  private String word(int index) {
    return text.substring(starts[index], starts[index + 1] - 1);
  }

  String text() {
    return text;
  }

  private void add(int index) {
    int end = text.indexOf(END, starts[index]);
    if (end < 0) {
      throw new IllegalArgumentException("it has fewer words than vectors");
    }
    starts[index + 1] = end + 1;
    String word = word(index);
    int slot = slotOf(word);
    if (slots[slot] != 0) {
      throw new IllegalArgumentException("word " + (index + 1) + " is a repeat");
    }
    if (((slot - firstSlot(word)) & (slots.length - 1)) > MAX_PROBES) {
      throw new IllegalArgumentException("over " + MAX_PROBES + " words share a hash code");
    }
    slots[slot] = index + 1;
  }

  /** Returns the slot that holds the word, or the empty one where it belongs. */
  private int slotOf(String word) {
    int slot = firstSlot(word);
    while (slots[slot] != 0 && !holds(slots[slot] - 1, word)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int firstSlot(String word) {
    return (word.hashCode() * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private boolean holds(int index, String word) {
    return starts[index + 1] - 1 - starts[index] == word.length()
        && text.startsWith(word, starts[index]);
  }
}
