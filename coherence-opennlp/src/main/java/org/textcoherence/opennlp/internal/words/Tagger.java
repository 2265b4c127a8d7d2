package org.textcoherence.opennlp.internal.words;

import java.util.Set;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;

/** Tags from left to right. The lexicon's tag sets stand in for the tags that are yet to come. */
public final class Tagger {
  private static final int VERB_REACH = 12;

  private static final int NAME = Tag.closest("NNP", PartOfSpeech.PROPN).index();
  private static final Set<String> BARE = Set.of("VB", "VBP", "JJ", "MD");
  private static final Set<String> PAST = Set.of("VBD", "VBN");
  private static final Set<String> NO_NAMES = Set.of("be", "have", "get", "most", "many");
  private static final Set<String> OPENS_OBJECT = Set.of("DT", "PRP", "PRP$");

  private Tagger() {}

  /** Returns the index of each token's tag, chosen from its set in {@code allowed}. */
  public static int[] tag(
      Words words, Classifier classifier, Shortcuts shortcuts, long[] allowed, Features features) {
    int[] tags = new int[words.size()];
    for (int i = 0; i < tags.length; i++) {
      int sure = words.word(i).sureTag();
      if (sure == Tag.NONE) {
        describeBriefly(words, tags, i, features);
        sure = shortcuts.find(features);
      }
      if (sure != Shortcuts.UNKNOWN && (allowed[i] & (1L << sure)) != 0) {
        tags[i] = sure;
      } else {
        describe(words, tags, i, features);
        tags[i] = classifier.best(features, allowed[i]);
      }
      if (i == 0 && isMistaggedName(words, Tag.at(tags[0])) && (allowed[0] & 1L << NAME) != 0) {
        tags[0] = NAME;
      }
    }
    return tags;
  }

  /** Fills in the contexts that may settle token {@code i} without the classifier. */
  public static void describeBriefly(Words words, int[] tags, int i, Features f) {
    Word word = words.word(i);
    int last = i > 0 ? tags[i - 1] : Tag.NONE;
    int next = words.word(i + 1).usualTag();
    int shape = words.shape(i);
    f.clear();
    f.add(word.id(), shape);
    f.add(word.tagSet(), shape, last);
    f.add(word.tagSet(), shape, next);
    f.add(word.tagSet(), shape, last, next);
  }

  /** Fills in the features of token {@code i}, reading only the tags before it. */
  public static void describe(Words words, int[] tags, int i, Features f) {
    f.clear();
    describeWord(words, i, f);
    describeNeighbours(words, i, f);
    Word word = words.word(i);
    Word next = words.word(i + 1);
    int last = i > 0 ? tags[i - 1] : Tag.NONE;
    int beforeLast = i > 1 ? tags[i - 2] : Tag.NONE;
    f.add(last);
    f.add(last, beforeLast);
    f.add(last, word.id());
    f.add(last, word.tagSet());
    f.add(last, word.suffix(2));
    f.add(last, next.usualTag());
    f.add(last, word.usualTag(), next.usualTag());
    f.add(last, words.shape(i), word.casing());
    int verb = lastVerb(tags, i);
    f.add(verb, last, word.suffix(2), next.usualTag());
    f.add(verb, word.usualTag());
    f.add(verb, last, word.usualTag());
  }

  /** No bare verb or adjective comes before a past tense and its object: "Hope opened the door". */
  private static boolean isMistaggedName(Words words, Tag first) {
    return BARE.contains(first.penn())
        && Character.isUpperCase(words.form(0).charAt(0))
        && words.size() > 2
        && PAST.contains(usualPenn(words.word(1)))
        && !NO_NAMES.contains(words.word(0).key())
        && OPENS_OBJECT.contains(usualPenn(words.word(2)));
  }

  private static String usualPenn(Word word) {
    return word.usualTag() < Tag.COUNT ? Tag.at(word.usualTag()).penn() : "";
  }

  private static void describeWord(Words words, int i, Features f) {
    Word word = words.word(i);
    f.add(word.id());
    f.add(word.suffix(1));
    f.add(word.suffix(2));
    f.add(word.suffix(3));
    f.add(word.suffix(4));
    f.add(word.prefix(1));
    f.add(word.prefix(3));
    f.add(word.cluster());
    f.add(word.broadCluster(), words.shape(i));
    f.add(word.tagSet());
    f.add(word.usualTag(), words.shape(i));
    f.add(words.shape(i));
    f.add(words.shape(i), word.casing(), i == 0 ? 1 : 0);
  }

  private static void describeNeighbours(Words words, int i, Features f) {
    Word word = words.word(i);
    Word previous = words.word(i - 1);
    Word next = words.word(i + 1);
    Word afterNext = words.word(i + 2);
    f.add(previous.id());
    f.add(previous.cluster());
    f.add(previous.id(), word.id());
    f.add(words.word(i - 2).id());
    f.add(next.id());
    f.add(next.cluster());
    f.add(next.tagSet());
    f.add(next.suffix(2), words.shape(i + 1));
    f.add(next.id(), word.id());
    f.add(next.usualTag(), word.id());
    f.add(next.broadCluster(), word.usualTag());
    f.add(afterNext.id());
    f.add(next.usualTag(), afterNext.usualTag());
    f.add(word.usualTag(), next.usualTag(), afterNext.usualTag());
    f.add(words.shape(i - 1), words.shape(i), words.shape(i + 1));
    f.add(nextVerb(words, i), word.usualTag());
  }

  private static int lastVerb(int[] tags, int i) {
    for (int j = i - 1; j >= Math.max(0, i - VERB_REACH); j--) {
      if (endsSearch(tags[j])) {
        return tags[j];
      }
    }
    return Tag.NONE;
  }

  private static int nextVerb(Words words, int i) {
    for (int j = i + 1; j < Math.min(words.size(), i + VERB_REACH); j++) {
      int tag = words.word(j).usualTag();
      if (tag != Tag.NONE && endsSearch(tag)) {
        return tag;
      }
    }
    return Tag.NONE;
  }

  /** A verb counts only within its clause. */
  private static boolean endsSearch(int index) {
    Tag tag = Tag.at(index);
    PartOfSpeech part = tag.partOfSpeech();
    return part == PartOfSpeech.VERB || part == PartOfSpeech.AUX || part == PartOfSpeech.SCONJ;
  }
}
