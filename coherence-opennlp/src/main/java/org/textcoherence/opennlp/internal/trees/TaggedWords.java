package org.textcoherence.opennlp.internal.trees;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.Word;
import org.textcoherence.opennlp.internal.words.Words;

/**
 * The values that the features of trees are made of, in plain arrays. The index {@link #size} is
 * the root, and the indices after it, among them {@link #none}, are no word.
 */
public final class TaggedWords {
  private static final int PADDING = 5;

  final Words source;
  final int size;
  final int none;
  final int[] word;
  final int[] tag;

  /** The universal part of speech, with proper nouns counted as nouns. */
  final int[] part;

  final int[] cluster;
  final int[] broadCluster;

  /** The tags that the word could have had, which lets the parser doubt the tagger. */
  final int[] tagSet;

  /** The word itself if it is a function word, and else its tag. */
  final int[] wordOrTag;

  /** One bit for the kind of dependent that the word would be. */
  final int[] kind;

  /** The tag of the first verb from here on, and whether punctuation or a link comes before. */
  final int[] verbAhead;

  /** How many punctuation marks stand before the word. */
  final int[] marksBefore;

  /** The word as a phrase without dependents, which all states share. */
  final Subtree[] leaf;

  /** Takes the words and the indices of their tags. */
  public TaggedWords(Words words, int[] tags) {
    source = words;
    size = words.size();
    none = size + 1;
    word = new int[size + PADDING];
    tag = new int[word.length];
    part = new int[word.length];
    cluster = new int[word.length];
    broadCluster = new int[word.length];
    tagSet = new int[word.length];
    wordOrTag = new int[word.length];
    kind = new int[word.length];
    verbAhead = new int[word.length];
    marksBefore = new int[word.length];
    leaf = new Subtree[none + 1];
    for (int i = 0; i <= none; i++) {
      leaf[i] = Subtree.of(i, none);
    }
    for (int i = 0; i < size; i++) {
      fill(i, words.word(i), Tag.at(tags[i]));
    }
    marksBefore[none] = marksBefore[size];
    for (int i = size - 1; i >= 0; i--) {
      verbAhead[i] =
          switch (Tag.at(tags[i]).partOfSpeech()) {
            case VERB, AUX -> tag[i];
            case PUNCT -> verbAhead[i + 1] | 0x100;
            case CCONJ, SCONJ -> verbAhead[i + 1] | 0x200;
            default -> verbAhead[i + 1];
          };
    }
  }

  /** Returns the number of words. */
  public int size() {
    return size;
  }

  @SuppressWarnings("EnumOrdinal") // The universal tags are a closed set, in alphabetical order.
  private void fill(int i, Word entry, Tag chosen) {
    PartOfSpeech partOfSpeech = chosen.partOfSpeech();
    word[i] = entry.id();
    tag[i] = chosen.index() + 1;
    part[i] = (partOfSpeech.isNoun() ? PartOfSpeech.NOUN : partOfSpeech).ordinal() + 1;
    cluster[i] = entry.cluster() + 1;
    broadCluster[i] = Features.join(entry.broadCluster(), part[i]);
    tagSet[i] = Features.join(entry.tagSet(), tag[i]);
    wordOrTag[i] =
        switch (partOfSpeech) {
          case ADP, AUX, CCONJ, PART, PUNCT, SCONJ -> word[i];
          default -> tag[i];
        };
    kind[i] = Valency.of(chosen);
    marksBefore[i + 1] = marksBefore[i] + (partOfSpeech == PartOfSpeech.PUNCT ? 1 : 0);
  }

  /** Returns the index before, or {@link #none}. */
  int before(int index) {
    return index == 0 || index == none ? none : index - 1;
  }

  /** Returns the distance between two words, in a few steps that grow. */
  int distance(int left, int right) {
    if (left >= size || right >= size) {
      return 0;
    }
    int distance = right - left;
    return distance < 5 ? distance : Math.min(7, 4 + distance / 5);
  }
}
