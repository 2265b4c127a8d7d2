package org.textcoherence.analysis.coreference;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;

/**
 * The resolver {@code none}: every noun is an entity, and nouns that differ only in case are
 * merged. With the setting {@code none.lemmas=true}, so are nouns with one lemma.
 */
public final class NounIdentityProvider implements CoreferenceResolverProvider {
  private static final String LEMMAS = "none.lemmas";

  /** Creates the provider. */
  public NounIdentityProvider() {}

  @Override
  public String id() {
    return "none";
  }

  @Override
  public String description() {
    return "No coreference: every noun is an entity, and identical nouns are merged";
  }

  @Override
  public Settings defaults() {
    return Settings.of(LEMMAS, false);
  }

  @Override
  public CoreferenceResolver create(Settings settings) {
    return new NounIdentity(defaults().with(settings).flag(LEMMAS));
  }
}
