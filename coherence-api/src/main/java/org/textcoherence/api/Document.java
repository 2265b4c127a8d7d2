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

  /** One for each sentence, or none if all is running prose. */
  private final List<Placement> placements;

  private Document(List<Sentence> sentences, Set<Layer> layers, List<Placement> placements) {
    // The first call of a record's equals would lengthen a cold start.
    boolean prose = placements.stream().noneMatch(each -> each.startsAfresh() || each.inList());
    this.placements = prose ? List.of() : List.copyOf(placements);
    this.sentences = List.copyOf(sentences);
    this.layers = layers;
  }

  /** Returns a document whose sentences carry the given layers. */
  public static Document of(List<Sentence> sentences, Set<Layer> layers) {
    Set<Layer> copy = EnumSet.noneOf(Layer.class);
    copy.addAll(layers);
    return new Document(sentences, Collections.unmodifiableSet(copy), List.of());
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

  /** Returns how a place is laid out. Unlike a sentence's offsets, this gives no order away. */
  public Placement placement(int index) {
    return placements.isEmpty() ? Placement.PROSE : placements.get(index);
  }

  /** Returns this document with a placement for each sentence. */
  public Document withPlacements(List<Placement> each) {
    if (each.size() != size()) {
      throw new IllegalArgumentException(
          "There are " + each.size() + " placements for " + size() + " sentences");
    }
    return new Document(sentences, layers, each);
  }

  /**
   * Returns a document of other sentences that carry the same layers. If they are as many, they
   * take the same places.
   */
  public Document withSentences(List<Sentence> others) {
    return new Document(others, layers, others.size() == size() ? placements : List.of());
  }

  /**
   * Returns the sentences at the given indices, in that order, without parsing again. An index may
   * be repeated or left out. Each sentence keeps its offsets and its paragraph, and the placements
   * keep their order.
   */
  public Document reorder(List<Integer> indices) {
    List<Sentence> chosen = new ArrayList<>(indices.size());
    for (int index : indices) {
      chosen.add(sentence(index));
    }
    return new Document(
        chosen,
        layers,
        placements.isEmpty()
            ? placements
            : indices.stream().sorted().map(placements::get).toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Document that
        && layers.equals(that.layers)
        && placements.equals(that.placements)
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
