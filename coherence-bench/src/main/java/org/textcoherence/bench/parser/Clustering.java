package org.textcoherence.bench.parser;

import java.util.Arrays;

/**
 * Groups words by their neighbours, with the exchange algorithm: each word in turn moves to the
 * class that most raises the likelihood of a class bigram model.
 */
final class Clustering {
  private static final int PASSES = 8;
  private static final int TABULATED = 1 << 16;

  private final double[] nLogN = new double[TABULATED];
  private final int[][] successors;
  private final int[][] predecessors;

  /** Takes a text as the numbers of its words, where a more frequent word has a smaller number. */
  Clustering(int[] text, int words) {
    successors = neighbours(text, words, 1);
    predecessors = neighbours(text, words, -1);
    for (int n = 1; n < TABULATED; n++) {
      nLogN[n] = n * StrictMath.log(n);
    }
  }

  /** Returns the class of each word, from 0 to {@code classes - 1}. */
  int[] cluster(int classes) {
    Exchange exchange = new Exchange(classes);
    for (int pass = 0; pass < PASSES; pass++) {
      // Frequent words settle first, as they shape the classes.
      int words = Math.min(successors.length, 2500 << pass);
      for (int word = 0; word < words; word++) {
        exchange.move(word);
      }
    }
    return exchange.classOf;
  }

  private static int[][] neighbours(int[] text, int words, int step) {
    int[] left = new int[words];
    Arrays.stream(text).forEach(word -> left[word]++);
    int[][] neighbours = new int[words][];
    Arrays.setAll(neighbours, word -> new int[left[word]]);
    for (int i = 0; i < text.length; i++) {
      neighbours[text[i]][--left[text[i]]] = text[Math.floorMod(i + step, text.length)];
    }
    return neighbours;
  }

  private double nLogN(int n) {
    return n < TABULATED ? nLogN[n] : n * StrictMath.log(n);
  }

  private final class Exchange {
    private final int classes;

    /** A word that has not been placed yet waits in an extra class. */
    private final int[] classOf = new int[successors.length];

    private final int[] sizes;
    private final int[][] bigrams;
    private final int[][] reversed;

    Exchange(int classes) {
      this.classes = classes;
      sizes = new int[classes + 1];
      bigrams = new int[classes + 1][classes + 1];
      reversed = new int[classes + 1][classes + 1];
      Arrays.setAll(classOf, word -> Math.min(word, classes));
      for (int word = 0; word < classOf.length; word++) {
        sizes[classOf[word]] += successors[word].length;
        for (int next : successors[word]) {
          count(classOf[word], classOf[next], 1);
        }
      }
    }

    void move(int word) {
      int[] after = classesOf(successors[word], word);
      int[] before = classesOf(predecessors[word], word);
      int occurrences = successors[word].length;
      int repeats = occurrences - Arrays.stream(after).sum();
      place(classOf[word], after, before, repeats, -1);
      double[] gains = new double[classes];
      addGains(after, reversed, gains);
      addGains(before, bigrams, gains);
      int best = 0;
      for (int c = 0; c < classes; c++) {
        // Pairs within the class were counted once for each side, but share one cell.
        int own = bigrams[c][c];
        gains[c] += nLogN(own + after[c] + before[c] + repeats) + nLogN(own);
        gains[c] -= nLogN(own + after[c]) + nLogN(own + before[c]);
        gains[c] -= 2 * (nLogN(sizes[c] + occurrences) - nLogN(sizes[c]));
        best = gains[c] > gains[best] ? c : best;
      }
      classOf[word] = best;
      place(best, after, before, repeats, 1);
    }

    private int[] classesOf(int[] neighbours, int word) {
      int[] counts = new int[classes + 1];
      for (int neighbour : neighbours) {
        if (neighbour != word) {
          counts[classOf[neighbour]]++;
        }
      }
      return counts;
    }

    private void addGains(int[] neighbours, int[][] cells, double[] gains) {
      for (int other = 0; other <= classes; other++) {
        int added = neighbours[other];
        int[] row = cells[other];
        for (int c = 0; added > 0 && c < classes; c++) {
          gains[c] += nLogN(row[c] + added) - nLogN(row[c]);
        }
      }
    }

    private void place(int c, int[] after, int[] before, int repeats, int sign) {
      for (int other = 0; other <= classes; other++) {
        count(c, other, sign * after[other]);
        count(other, c, sign * before[other]);
        sizes[c] += sign * after[other];
      }
      count(c, c, sign * repeats);
      sizes[c] += sign * repeats;
    }

    private void count(int first, int second, int change) {
      bigrams[first][second] += change;
      reversed[second][first] += change;
    }
  }
}
