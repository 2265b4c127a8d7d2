package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A word or punctuation mark, annotated in Universal Dependencies v2. */
public final class Token {
  /** The {@link #head()} of a token that depends on no other. */
  public static final int ROOT = -1;

  private final String form;
  private final String lowerForm;
  private final String lemma;
  private final String lowerLemma;
  private final PartOfSpeech partOfSpeech;
  private final String tag;
  private final String features;
  private final int head;
  private final String relation;
  private final int start;
  private final int end;

  private Token(Builder builder) {
    form = builder.form;
    lowerForm = form.toLowerCase(Locale.ROOT);
    lemma = builder.lemma;
    lowerLemma = lemma.equals(form) ? lowerForm : lemma.toLowerCase(Locale.ROOT);
    partOfSpeech = builder.partOfSpeech;
    tag = builder.tag;
    features = builder.features;
    head = builder.head;
    relation = builder.relation;
    start = builder.start;
    end = builder.end;
  }

  /** Starts a token that stands at {@code [start, end)} in the caller's text. */
  public static Builder builder(String form, int start, int end) {
    return new Builder(form).offsets(start, end);
  }

  /** Starts a token that is a copy of this one. */
  public Builder toBuilder() {
    return builder(form, start, end)
        .lemma(lemma)
        .partOfSpeech(partOfSpeech)
        .tag(tag)
        .features(features)
        .dependency(head, relation);
  }

  /** Returns the word as written. */
  public String form() {
    return form;
  }

  /** Returns the form in lower case, the same in every locale. */
  public String lowerForm() {
    return lowerForm;
  }

  /** Returns the dictionary form, or the form itself if the parser gives none. */
  public String lemma() {
    return lemma;
  }

  /** Returns the lemma in lower case, the same in every locale. */
  public String lowerLemma() {
    return lowerLemma;
  }

  /** Returns the universal part of speech. */
  public PartOfSpeech partOfSpeech() {
    return partOfSpeech;
  }

  /** Returns the Penn Treebank tag, such as {@code NNS}, or "" if the parser gives none. */
  public String tag() {
    return tag;
  }

  /** Returns the morphology, such as {@code Number=Plur|Person=3}, or "" if there is none. */
  public String features() {
    return features;
  }

  /** Returns the index in the sentence of the token that this one depends on, or {@link #ROOT}. */
  public int head() {
    return head;
  }

  /** Returns the relation to the head with any subtype, such as {@code nsubj:pass}. */
  public String relation() {
    return relation;
  }

  /** Returns whether the relation is this one or a subtype: {@code obl:agent} is an {@code obl}. */
  public boolean hasRelation(String type) {
    return relation.startsWith(type)
        && (relation.length() == type.length() || relation.charAt(type.length()) == ':');
  }

  /** Returns the offset of the first character in the caller's text. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character in the caller's text. */
  public int end() {
    return end;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Token that
        && start == that.start
        && end == that.end
        && head == that.head
        && partOfSpeech == that.partOfSpeech
        && form.equals(that.form)
        && lemma.equals(that.lemma)
        && tag.equals(that.tag)
        && features.equals(that.features)
        && relation.equals(that.relation);
  }

  @Override
  public int hashCode() {
    return Objects.hash(form, start, head, relation);
  }

  @Override
  public String toString() {
    return form + "/" + partOfSpeech;
  }

  /** Builds a {@link Token}. Every annotation is optional. */
  public static final class Builder {
    private final String form;
    private String lemma;
    private PartOfSpeech partOfSpeech = PartOfSpeech.X;
    private String tag = "";
    private String features = "";
    private int head = ROOT;
    private String relation = "dep";
    private int start;
    private int end;

    private Builder(String form) {
      if (form.isEmpty()) {
        throw new IllegalArgumentException("A token's form must not be empty");
      }
      this.form = form;
      this.lemma = form;
    }

    /** Sets where the token stands in the caller's text. */
    public Builder offsets(int start, int end) {
      if (start < 0 || end < start) {
        throw new IllegalArgumentException(
            "The offsets [" + start + ", " + end + ") of '" + form + "' are no range");
      }
      this.start = start;
      this.end = end;
      return this;
    }

    /** Sets the dictionary form. */
    public Builder lemma(String lemma) {
      this.lemma = requireNonNull(lemma, "lemma");
      return this;
    }

    /** Sets the universal part of speech. */
    public Builder partOfSpeech(PartOfSpeech partOfSpeech) {
      this.partOfSpeech = requireNonNull(partOfSpeech, "partOfSpeech");
      return this;
    }

    /** Sets the Penn Treebank tag. */
    public Builder tag(String tag) {
      this.tag = requireNonNull(tag, "tag");
      return this;
    }

    /** Sets the morphology, in CoNLL-U's notation. */
    public Builder features(String features) {
      this.features = requireNonNull(features, "features");
      return this;
    }

    /** Sets the head, as an index from 0 in the sentence or {@link #ROOT}, and the relation. */
    public Builder dependency(int head, String relation) {
      this.head = head;
      this.relation = requireNonNull(relation, "relation");
      return this;
    }

    /** Returns the token. */
    public Token build() {
      return new Token(this);
    }
  }
}
