package org.textcoherence.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A parsed text: its sentences, and the layers of annotation that they carry. */
public final class Document {
  private final List<Sentence> sentences;
  private final Set<Layer> layers;

  private Document(List<Sentence> sentences, Set<Layer> layers) {
    this.sentences = List.copyOf(sentences);
    this.layers = layers;
  }

  /** Returns a document whose sentences carry the given layers. */
  public static Document of(List<Sentence> sentences, Set<Layer> layers) {
    Set<Layer> copy = EnumSet.noneOf(Layer.class);
    copy.addAll(layers);
    return new Document(sentences, Collections.unmodifiableSet(copy));
  }

  /** Returns the sentences in reading order. */
  public List<Sentence> sentences() {
    return sentences;
  }

  /** Returns the sentence at the index. */
  public Sentence sentence(int index) {
    return sentences.get(index);
  }

  /** Returns the number of sentences. */
  public int size() {
    return sentences.size();
  }

  /** Returns the layers that the sentences carry. */
  public Set<Layer> layers() {
    return layers;
  }

  /** Returns the token whose role is the mention's role. */
  public Token head(Mention mention) {
    return sentence(mention.sentence()).token(mention.head());
  }

  /** Returns a document of other sentences that carry the same layers. */
  public Document withSentences(List<Sentence> others) {
    return new Document(others, layers);
  }

  /**
   * Returns the sentences at the given indices, in that order, without parsing again. An index may
   * be repeated or left out. Each sentence keeps its offsets and its paragraph.
   */
  public Document reorder(List<Integer> indices) {
    List<Sentence> chosen = new ArrayList<>(indices.size());
    for (int index : indices) {
      chosen.add(sentence(index));
    }
    return withSentences(chosen);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Document that
        && layers.equals(that.layers)
        && sentences.equals(that.sentences);
  }

  @Override
  public int hashCode() {
    return sentences.hashCode();
  }

  /** Returns the sentences' text, joined by spaces. */
  @Override
  public String toString() {
    return sentences.stream().map(Sentence::text).collect(Collectors.joining(" "));
  }
}
