package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Spelling;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.Word;
import org.textcoherence.opennlp.internal.words.Words;

/** Learns what unannotated text says about each word: its clusters, its case and its tags. */
final class LexiconTraining {
  private static final int LEAST_COUNT = 3;
  private static final int CLUSTERS = 400;
  private static final int BROAD_CLUSTERS = 64;
  private static final double COMMON_SHARE = 0.06;
  private static final int SURE_COUNT = 60;
  private static final double SURE_SHARE = 0.997;

  private LexiconTraining() {}

  /** Returns a lexicon with everything but tags. */
  static Lexicon cluster(List<List<String>> sentences) {
    Map<String, Counts> counts = count(sentences);
    List<Counts> known =
        counts.values().stream()
            .filter(word -> word.all >= LEAST_COUNT)
            .sorted(Comparator.<Counts>comparingInt(word -> -word.all).thenComparing(w -> w.key))
            .toList();
    // Number 0 is the end of a sentence, and number 1 any rare word.
    for (int i = 0; i < known.size(); i++) {
      known.get(i).number = i + 2;
    }
    IntStream.Builder text = IntStream.builder();
    for (List<String> sentence : sentences) {
      sentence.forEach(
          form -> text.add(counts.computeIfAbsent(Spelling.key(form), Counts::new).number));
      text.add(0);
    }
    Clustering clustering = new Clustering(text.build().toArray(), known.size() + 2);
    int[] fine = clustering.cluster(CLUSTERS);
    int[] broad = clustering.cluster(BROAD_CLUSTERS);
    return new Lexicon(known.stream().map(word -> word.toWord(fine, broad)).toList());
  }

  /**
   * Adds the tags that a first tagger gives each word, and those that the trees leave no doubt of.
   */
  static Lexicon addTags(
      Lexicon lexicon, Classifier tagger, List<List<String>> sentences, List<GoldTree> trees) {
    Map<String, int[]> guessed = new HashMap<>();
    Map<String, int[]> annotated = new HashMap<>();
    for (List<String> sentence : sentences) {
      Words words = Words.of(sentence, lexicon);
      countTags(words, TaggerTraining.tag(words, tagger), guessed);
    }
    trees.forEach(tree -> countTags(Words.of(tree.forms(), lexicon), tree.tags(), annotated));
    int[] none = new int[Tag.COUNT];
    List<Word> words = new ArrayList<>();
    for (Word word : lexicon.words()) {
      int[] tags = guessed.getOrDefault(word.key(), none);
      words.add(
          new Word(
              word.key(),
              word.frequency(),
              word.cluster(),
              word.broadCluster(),
              word.casing(),
              commonest(tags),
              tagSet(tags),
              sureTag(annotated.getOrDefault(word.key(), none), tags)));
    }
    return new Lexicon(words);
  }

  private static Map<String, Counts> count(List<List<String>> sentences) {
    Map<String, Counts> counts = new HashMap<>();
    for (List<String> sentence : sentences) {
      boolean inside = false;
      for (String form : sentence) {
        Counts word = counts.computeIfAbsent(Spelling.key(form), Counts::new);
        word.all++;
        if (inside) {
          word.inside++;
          word.capitalised += Character.isUpperCase(form.charAt(0)) ? 1 : 0;
        }
        inside = Character.isLetterOrDigit(form.charAt(0)) || form.equals(",");
      }
    }
    return counts;
  }

  private static void countTags(Words words, int[] tags, Map<String, int[]> counts) {
    for (int i = 0; i < tags.length; i++) {
      counts.computeIfAbsent(words.word(i).key(), key -> new int[Tag.COUNT])[tags[i]]++;
    }
  }

  private static int commonest(int[] counts) {
    int best = 0;
    for (int tag = 0; tag < counts.length; tag++) {
      best = counts[tag] > counts[best] ? tag : best;
    }
    return best;
  }

  private static int tagSet(int[] counts) {
    int total = Arrays.stream(counts).sum();
    int hash = commonest(counts) + 1;
    for (int tag = 0; tag < counts.length; tag++) {
      if (counts[tag] >= COMMON_SHARE * total) {
        hash = hash * 67 + tag + 1;
      }
    }
    return hash;
  }

  private static int sureTag(int[] annotated, int[] guessed) {
    int tag = commonest(annotated);
    boolean sure =
        annotated[tag] >= Math.max(SURE_COUNT, SURE_SHARE * Arrays.stream(annotated).sum())
            && guessed[tag] >= SURE_SHARE * Arrays.stream(guessed).sum();
    // Any noun may be part of a name, and the tagger needs their examples.
    return sure && !Tag.at(tag).partOfSpeech().isNoun() ? tag : Tag.NONE;
  }

  private static final class Counts {
    final String key;
    int number = 1;
    int all;
    int inside;
    int capitalised;

    Counts(String key) {
      this.key = key;
    }

    Word toWord(int[] fine, int[] broad) {
      int frequency = Integer.SIZE - Integer.numberOfLeadingZeros(all);
      return new Word(
          key, frequency, fine[number] + 1, broad[number] + 1, casing(), Tag.NONE, 0, Tag.NONE);
    }

    private int casing() {
      double share = (double) capitalised / inside;
      long steps =
          Arrays.stream(new double[] {0.03, 0.2, 0.6, 0.95}).filter(s -> share > s).count();
      return inside == 0 ? 0 : Word.LOWER + (int) steps;
    }
  }
}
