import org.jspecify.annotations.NullMarked;

/** The Coherence facade, the entity grid, training, evaluation and the bundled models. */
@NullMarked
@SuppressWarnings("module") // The command is built later.
module org.textcoherence.core {
  requires transitive org.textcoherence.api;
  requires com.google.common;
  requires hipparchus.core;
  requires hipparchus.stat;
  requires org.commonmark;
  requires org.commonmark.ext.footnotes;
  requires org.commonmark.ext.gfm.strikethrough;
  requires org.commonmark.ext.gfm.tables;
  requires org.jsoup;
  requires org.slf4j;

  exports org.textcoherence;
  exports org.textcoherence.batch;
  exports org.textcoherence.conllu;
  exports org.textcoherence.corpus;
  exports org.textcoherence.judging;
  exports org.textcoherence.explain;
  exports org.textcoherence.explain.html;
  exports org.textcoherence.evaluation;
  exports org.textcoherence.gridfile;
  exports org.textcoherence.lsa;
  exports org.textcoherence.model;
  exports org.textcoherence.ordering;
  exports org.textcoherence.pipeline;
  exports org.textcoherence.score;
  exports org.textcoherence.segment;
  exports org.textcoherence.support.discovery to
      org.textcoherence.cli;
  exports org.textcoherence.text;
  exports org.textcoherence.training;
  exports org.textcoherence.verdict;

  uses org.textcoherence.spi.CoreferenceResolverProvider;
  uses org.textcoherence.spi.FeatureExtractorProvider;
  uses org.textcoherence.spi.ModelProvider;
  uses org.textcoherence.spi.ParserProvider;
  uses org.textcoherence.spi.RankerProvider;
  uses org.textcoherence.spi.RoleAssignerProvider;

  provides org.textcoherence.spi.CoreferenceResolverProvider with
      org.textcoherence.analysis.coreference.GivenChainsProvider,
      org.textcoherence.analysis.coreference.NounIdentityProvider,
      org.textcoherence.analysis.coreference.RulesProvider;
  provides org.textcoherence.spi.RankerProvider with
      org.textcoherence.training.ranking.AnchoredRankerProvider;
  provides org.textcoherence.spi.RoleAssignerProvider with
      org.textcoherence.analysis.roles.DeepRolesProvider;
  provides org.textcoherence.spi.FeatureExtractorProvider with
      org.textcoherence.analysis.features.general.GeneralProviders.Flow,
      org.textcoherence.analysis.features.general.GeneralProviders.Focus,
      org.textcoherence.analysis.features.general.GeneralProviders.Health,
      org.textcoherence.analysis.features.lsa.LsaFeatureProvider,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Mentions,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Subjects,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Pronouns,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Connectives,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Tense,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Overlap,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Topic,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Redundancy,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Wording,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Shape,
      org.textcoherence.analysis.features.discourse.DiscourseProviders.Length,
      org.textcoherence.analysis.features.genre.GenreProviders.Position,
      org.textcoherence.analysis.features.genre.GenreProviders.Pairs,
      org.textcoherence.analysis.features.grid.CenteringFeatures.Provider,
      org.textcoherence.analysis.features.grid.GraphProvider,
      org.textcoherence.analysis.features.grid.GridProvider;
}
