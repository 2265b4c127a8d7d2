package org.textcoherence.analysis.features.discourse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.Stemmer;
import org.textcoherence.lsa.LsaSpace;

/** The content words that a text's sentences share, with rare words weighing more. */
final class SharedWords {
  /** How many sentences back a similarity is kept. */
  static final int REACH = 8;

  /** Words that begin alike, such as "investigate" and "investigation", count as one. */
  private static final int STEM = 6;

  private static final double RANK_OF_UNKNOWN = 60_000;

  private static final class Word {
    double weight;
    int sentences;
    int first;
    int last = -1;

    /** Bit d is set if the word is d sentences before {@link #last}. */
    int recent;
  }

  private final double[][] shared;
  private final double[] norms;
  private final double[] weight;
  private final double[] seenBefore;
  private final double[] seenElsewhere;
  private final double[] givenFirst;

  SharedWords(Document document, LsaSpace space) {
    int size = document.size();
    shared = new double[size][REACH + 1];
    norms = new double[size];
    weight = new double[size];
    seenBefore = new double[size];
    seenElsewhere = new double[size];
    givenFirst = new double[size];
    Map<Long, Word> vocabulary = new HashMap<>();
    List<List<Word>> sentences = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      sentences.add(read(sentence, sentences.size(), vocabulary, space));
    }
    for (int s = 0; s < size; s++) {
      for (int i = 0; i < sentences.get(s).size(); i++) {
        Word word = sentences.get(s).get(i);
        weight[s] += word.weight;
        seenBefore[s] += word.first < s ? word.weight : 0;
        seenElsewhere[s] += word.sentences > 1 ? word.weight : 0;
        givenFirst[s] += word.first < s && i < 3 ? word.weight : 0;
      }
    }
  }

  private List<Word> read(Sentence sentence, int s, Map<Long, Word> vocabulary, LsaSpace space) {
    List<Word> words = new ArrayList<>();
    for (Token token : sentence.tokens()) {
      if (!ProseExtractor.isContent(token)) {
        continue;
      }
      Word word = vocabulary.computeIfAbsent(Stemmer.stem(token, STEM), unused -> new Word());
      if (word.last < 0) {
        word.weight = rarity(space.indexOf(token));
        word.first = s;
      }
      if (word.last < s) {
        word.recent = 1 | (s - word.last > REACH ? 0 : word.recent << (s - word.last));
        word.last = s;
        word.sentences++;
        words.add(word);
        norms[s] += word.weight * word.weight;
        for (int back = 1; back <= REACH && word.recent >>> back != 0; back++) {
          shared[s][back] += (word.recent >>> back & 1) * word.weight * word.weight;
        }
      }
    }
    return words;
  }

  /** By Zipf's law the logarithm of a word's rank follows its idf. From near 0 to 1. */
  private static double rarity(int rank) {
    double bounded = rank < 0 ? RANK_OF_UNKNOWN : Math.min(rank, RANK_OF_UNKNOWN);
    return StrictMath.log(1.5 + bounded / 50) / 7;
  }

  /** Returns the cosine of a sentence with the one that is {@code back} before it. */
  double similarity(int sentence, int back) {
    double common = shared[sentence][back];
    return common == 0 ? 0 : common / Math.sqrt(norms[sentence] * norms[sentence - back]);
  }

  /** Returns the weight of all of a sentence's words. */
  double weight(int sentence) {
    return weight[sentence];
  }

  /** Returns the weight of a sentence's words that an earlier one has. */
  double seenBefore(int sentence) {
    return seenBefore[sentence];
  }

  /** Returns the weight of a sentence's words that any other has. */
  double seenElsewhere(int sentence) {
    return seenElsewhere[sentence];
  }

  /** Returns the weight of those of a sentence's first three words that an earlier one has. */
  double givenFirst(int sentence) {
    return givenFirst[sentence];
  }
}
