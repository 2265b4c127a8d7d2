import org.jspecify.annotations.NullMarked;

/** The Coherence facade, the entity grid, training, evaluation and the bundled models. */
@NullMarked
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
  exports org.textcoherence.discovery;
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
      org.textcoherence.coreference.GivenChainsProvider,
      org.textcoherence.coreference.NounIdentityProvider,
      org.textcoherence.coreference.RulesProvider;
  provides org.textcoherence.spi.RankerProvider with
      org.textcoherence.ranking.AnchoredRankerProvider;
  provides org.textcoherence.spi.RoleAssignerProvider with
      org.textcoherence.roles.DeepRolesProvider;
  provides org.textcoherence.spi.FeatureExtractorProvider with
      org.textcoherence.features.general.GeneralFamilies.Flow,
      org.textcoherence.features.general.GeneralFamilies.Focus,
      org.textcoherence.features.general.GeneralFamilies.Health,
      org.textcoherence.lsa.LsaFeatureProvider,
      org.textcoherence.features.discourse.DiscourseFamilies.Mentions,
      org.textcoherence.features.discourse.DiscourseFamilies.Subjects,
      org.textcoherence.features.discourse.DiscourseFamilies.Pronouns,
      org.textcoherence.features.discourse.DiscourseFamilies.Connectives,
      org.textcoherence.features.discourse.DiscourseFamilies.Tense,
      org.textcoherence.features.discourse.DiscourseFamilies.Overlap,
      org.textcoherence.features.discourse.DiscourseFamilies.Topic,
      org.textcoherence.features.discourse.DiscourseFamilies.Redundancy,
      org.textcoherence.features.discourse.DiscourseFamilies.Wording,
      org.textcoherence.features.discourse.DiscourseFamilies.Shape,
      org.textcoherence.features.discourse.DiscourseFamilies.Length,
      org.textcoherence.features.lexical.LexicalFamilies.Position,
      org.textcoherence.features.lexical.LexicalFamilies.Pairs,
      org.textcoherence.features.grid.GraphProvider,
      org.textcoherence.features.grid.GridProvider;
}
