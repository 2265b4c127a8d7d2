package org.textcoherence.corenlp;

import java.util.List;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;

/**
 * The resolver {@code corenlp}: CoreNLP's statistical coreference. It takes only the words from the
 * document, so it works with any parser.
 *
 * <p>Nouns that are in no chain are entities too, merged if identical. The setting {@code
 * corenlp.nouns=false} leaves just CoreNLP's chains.
 */
public final class CoreNlpResolverProvider implements CoreferenceResolverProvider {
  private static final String NOUNS = "corenlp.nouns";

  /** Creates the provider. */
  public CoreNlpResolverProvider() {}

  @Override
  public String id() {
    return "corenlp";
  }

  @Override
  public String description() {
    return "Stanford CoreNLP's statistical coreference resolver (GPL)";
  }

  @Override
  public Settings defaults() {
    return Settings.of(NOUNS, true);
  }

  @Override
  public CoreferenceResolver create(Settings settings) {
    boolean withOtherNouns = defaults().with(settings).flag(NOUNS);
    return Installation.load(
        List.of(Installation.TAGGER, Installation.PARSER, Installation.COREFERENCE),
        () -> new CoreNlpResolver(withOtherNouns));
  }
}
