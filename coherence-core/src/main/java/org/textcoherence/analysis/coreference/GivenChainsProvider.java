package org.textcoherence.analysis.coreference;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;

/**
 * The resolver {@code given}: the chains that came with the document, as {@code Entity=} gives them
 * in CoNLL-U. Many corpora mark only what is mentioned twice, so every other noun is an entity as
 * it is under {@code none}. The setting {@code given.nouns=false} leaves those out.
 */
public final class GivenChainsProvider implements CoreferenceResolverProvider {
  private static final String NOUNS = "given.nouns";

  /** Creates the provider. */
  public GivenChainsProvider() {}

  @Override
  public String id() {
    return "given";
  }

  @Override
  public String description() {
    return "The chains that a CoNLL-U file gives in Entity=";
  }

  @Override
  public Settings defaults() {
    return Settings.of(NOUNS, true);
  }

  @Override
  public CoreferenceResolver create(Settings settings) {
    return new GivenChains(defaults().with(settings).flag(NOUNS));
  }
}
