package org.textcoherence.language.embedding;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;

/**
 * A vocabulary of word pieces. It knows them by a 64-bit hash, so that a look-up makes no string.
 */
public final class WordPieces {
  /** What {@link #indexOf} says of a word that is no piece. */
  static final int NONE = -1;

  private static final String CONTINUES = "##";
  private static final long AT_START = 1;
  private static final long IN_WORD = 2;
  private static final int LONGEST_PIECE = 18;
  private static final int LONGEST_WORD = 40;

  /** An open-addressed table of pairs, a hash and an index plus 1, so that one read finds both. */
  private final long[] table;

  /** Takes the pieces, of which those that continue a word start with ##. */
  public WordPieces(List<String> pieces) {
    table = new long[8 * Integer.highestOneBit(pieces.size())];
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      long hash =
          piece.startsWith(CONTINUES)
              ? hash(IN_WORD, piece.substring(CONTINUES.length()))
              : hash(AT_START, piece);
      int slot = slot(hash);
      table[slot] = hash;
      table[slot + 1] = i + 1L;
    }
  }

  int indexOf(String word) {
    return find(hash(AT_START, word));
  }

  /**
   * Splits a lower-case word into the longest pieces, from the left. What is in none is left out.
   */
  public int[] split(String word) {
    int whole = indexOf(word);
    if (whole != NONE || word.length() > LONGEST_WORD) {
      return whole == NONE ? new int[0] : new int[] {whole};
    }
    // Decomposed, an accent is a character of its own that no piece has.
    String plain =
        CharMatcher.ascii().matchesAllOf(word)
            ? word
            : Normalizer.normalize(word, Normalizer.Form.NFD);
    int[] found = new int[plain.length()];
    int count = 0;
    for (int start = 0, end; start < plain.length(); start = end) {
      long hash =
          start > 0 && Character.isLetterOrDigit(plain.charAt(start - 1)) ? IN_WORD : AT_START;
      int longest = NONE;
      end = start + 1;
      for (int at = start; at < Math.min(plain.length(), start + LONGEST_PIECE); at++) {
        hash = extended(hash, plain.charAt(at));
        int piece = find(hash);
        if (piece != NONE) {
          longest = piece;
          end = at + 1;
        }
      }
      if (longest != NONE) {
        found[count++] = longest;
      }
    }
    return Arrays.copyOf(found, count);
  }

  private int find(long hash) {
    return (int) table[slot(hash) + 1] - 1;
  }

  private int slot(long hash) {
    int slot = 2 * (int) (hash >>> 40) & (table.length - 1);
    while (table[slot] != hash && table[slot] != 0) {
      slot = (slot + 2) & (table.length - 1);
    }
    return slot;
  }

  private static long hash(long start, String text) {
    long hash = start;
    for (int i = 0; i < text.length(); i++) {
      hash = extended(hash, text.charAt(i));
    }
    return hash;
  }

  private static long extended(long hash, char next) {
    return (Long.rotateLeft(hash, 23) + next) * 0x9E3779B97F4A7C15L;
  }
}
