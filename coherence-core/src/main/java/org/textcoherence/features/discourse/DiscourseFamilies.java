package org.textcoherence.features.discourse;

import org.textcoherence.api.Settings;
import org.textcoherence.features.Family;
import org.textcoherence.lsa.SpaceSetting;
import org.textcoherence.spi.FeatureExtractor;

/** The providers of the discourse features. */
public final class DiscourseFamilies {
  private DiscourseFamilies() {}

  /** Provides {@code mentions}. */
  public static final class Mentions extends Family {
    public Mentions() {
      super("mentions", "How entities are introduced and taken up again");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new MentionFeatures();
    }
  }

  /** Provides {@code subjects}. */
  public static final class Subjects extends Family {
    public Subjects() {
      super("subjects", "Whether each sentence's main subject is new or known");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new SubjectFeatures();
    }
  }

  /** Provides {@code pronouns}. */
  public static final class Pronouns extends Family {
    public Pronouns() {
      super("pronouns", "Pronouns, and whether they have anything to refer to");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new PronounFeatures();
    }
  }

  /** Provides {@code connectives}. */
  public static final class Connectives extends Family {
    public Connectives() {
      super("connectives", "Connectives, openings and quotations");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new ConnectiveFeatures();
    }
  }

  /** Provides {@code tense}. */
  public static final class Tense extends Family {
    public Tense() {
      super("tense", "Changes of tense and subject between main clauses");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new TenseFeatures();
    }
  }

  /** Provides {@code overlap}. */
  public static final class Overlap extends Family {
    public Overlap() {
      super("overlap", "Words shared between sentences, weighted by rarity");
    }

    @Override
    public Settings defaults() {
      return SpaceSetting.defaults();
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new OverlapFeatures(SpaceSetting.of(settings));
    }
  }

  /** Provides {@code topic}. */
  public static final class Topic extends Family {
    public Topic() {
      super("topic", "Nearness of sentences in the LSA space");
    }

    @Override
    public Settings defaults() {
      return SpaceSetting.defaults();
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new TopicFeatures(SpaceSetting.of(settings));
    }
  }

  /** Provides {@code redundancy}. */
  public static final class Redundancy extends Family {
    public Redundancy() {
      super("redundancy", "Sentences and phrases that are said again");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new RedundancyFeatures();
    }
  }

  /** Provides {@code wording}. */
  public static final class Wording extends Family {
    public Wording() {
      super("wording", "Words that are taken up again, and runs of new ones");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new WordingFeatures();
    }
  }

  /** Provides {@code shape}. */
  public static final class Shape extends Family {
    public Shape() {
      super("shape", "Fragments, run-on sentences and the size of sentences");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new ShapeFeatures();
    }
  }

  /** Provides {@code length}. */
  public static final class Length extends Family {
    public Length() {
      super("length", "The number of sentences");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new LengthFeatures();
    }
  }
}
