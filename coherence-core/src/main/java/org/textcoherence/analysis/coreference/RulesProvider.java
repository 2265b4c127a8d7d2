package org.textcoherence.analysis.coreference;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;

/**
 * The resolver {@code rules}: sieves for names, appositives, descriptions and pronouns, in linear
 * time, on the trees of any parser.
 *
 * <p>A mention covers its noun phrase. A pronoun with nothing to refer to starts an entity of its
 * own, and the empty "it" of "it rains" is no mention.
 */
public final class RulesProvider implements CoreferenceResolverProvider {
  /** Creates the provider. */
  public RulesProvider() {}

  @Override
  public String id() {
    return "rules";
  }

  @Override
  public String description() {
    return "Fast rules for names, appositives, descriptions and pronouns";
  }

  @Override
  public CoreferenceResolver create(Settings settings) {
    return new Rules();
  }
}
