package org.textcoherence.analysis.features.discourse;

import org.textcoherence.analysis.features.NamedProvider;
import org.textcoherence.api.Settings;
import org.textcoherence.lsa.SpaceSetting;

/** The providers of the discourse features. */
public final class DiscourseProviders {
  private DiscourseProviders() {}

  /** Provides {@code mentions}. */
  public static final class Mentions extends NamedProvider {
    public Mentions() {
      super(
          "mentions",
          "How entities are introduced and mentioned again",
          settings -> new MentionFeatures());
    }
  }

  /** Provides {@code subjects}. */
  public static final class Subjects extends NamedProvider {
    public Subjects() {
      super(
          "subjects",
          "Whether each sentence's main subject is new or known",
          settings -> new SubjectFeatures());
    }
  }

  /** Provides {@code pronouns}. */
  public static final class Pronouns extends NamedProvider {
    public Pronouns() {
      super(
          "pronouns",
          "Pronouns, and whether they have anything to refer to",
          settings -> new PronounFeatures());
    }
  }

  /** Provides {@code connectives}. */
  public static final class Connectives extends NamedProvider {
    public Connectives() {
      super(
          "connectives",
          "Connectives, openings and quotations",
          settings -> new ConnectiveFeatures());
    }
  }

  /** Provides {@code tense}. */
  public static final class Tense extends NamedProvider {
    public Tense() {
      super(
          "tense",
          "Changes of tense and subject between main clauses",
          settings -> new TenseFeatures());
    }
  }

  /** Provides {@code overlap}. */
  public static final class Overlap extends NamedProvider {
    public Overlap() {
      super(
          "overlap",
          "Words shared between sentences, weighted by rarity",
          settings -> new OverlapFeatures(SpaceSetting.of(settings)));
    }

    @Override
    public Settings defaults() {
      return SpaceSetting.defaults();
    }
  }

  /** Provides {@code topic}. */
  public static final class Topic extends NamedProvider {
    public Topic() {
      super(
          "topic",
          "Similarity of sentences in the LSA space",
          settings -> new TopicFeatures(SpaceSetting.of(settings)));
    }

    @Override
    public Settings defaults() {
      return SpaceSetting.defaults();
    }
  }

  /** Provides {@code redundancy}. */
  public static final class Redundancy extends NamedProvider {
    public Redundancy() {
      super("redundancy", "Repeated sentences and phrases", settings -> new RedundancyFeatures());
    }
  }

  /** Provides {@code wording}. */
  public static final class Wording extends NamedProvider {
    public Wording() {
      super("wording", "Repeated words, and runs of new ones", settings -> new WordingFeatures());
    }
  }

  /** Provides {@code shape}. */
  public static final class Shape extends NamedProvider {
    public Shape() {
      super(
          "shape",
          "Fragments, run-on sentences and the size of sentences",
          settings -> new ShapeFeatures());
    }
  }

  /** Provides {@code length}. */
  public static final class Length extends NamedProvider {
    public Length() {
      super("length", "The number of sentences", settings -> new LengthFeatures());
    }
  }
}
