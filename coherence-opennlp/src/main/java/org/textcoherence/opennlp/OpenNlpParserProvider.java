package org.textcoherence.opennlp;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Optional;
import opennlp.tools.postag.POSModel;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;
import org.textcoherence.opennlp.internal.DeferredParser;
import org.textcoherence.opennlp.internal.OpenNlpParser;
import org.textcoherence.opennlp.internal.resources.ModelResources;
import org.textcoherence.opennlp.internal.text.SentenceSplitter;
import org.textcoherence.opennlp.internal.text.TokenSplitter;
import org.textcoherence.opennlp.internal.words.TagConstraints;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;

/**
 * Provides the parser {@code opennlp}, for English.
 *
 * <p>The settings {@code opennlp.sentence-model}, {@code opennlp.token-model} and {@code
 * opennlp.pos-model} each take the path of an OpenNLP model file to use in place of the bundled
 * one, which they name {@code bundled}.
 */
public final class OpenNlpParserProvider implements ParserProvider {
  private static final String SENTENCE_MODEL = "opennlp.sentence-model";
  private static final String TOKEN_MODEL = "opennlp.token-model";
  private static final String POS_MODEL = "opennlp.pos-model";
  private static final String BUNDLED = "bundled";

  /** Creates the provider, and loads nothing. */
  public OpenNlpParserProvider() {}

  @Override
  public String id() {
    return "opennlp";
  }

  @Override
  public String description() {
    return "OpenNLP sentences, tokens and tags with a fast dependency parser; models included";
  }

  @Override
  public Settings defaults() {
    return Settings.of(SENTENCE_MODEL, BUNDLED).with(TOKEN_MODEL, BUNDLED).with(POS_MODEL, BUNDLED);
  }

  @Override
  public Parser create(Settings settings) {
    Settings all = defaults().with(settings);
    Optional<SentenceSplitter> sentences =
        own(all, SENTENCE_MODEL, in -> SentenceSplitter.modelOnly(new SentenceModel(in)));
    Optional<TokenSplitter> tokens =
        own(all, TOKEN_MODEL, in -> TokenSplitter.modelOnly(new TokenizerModel(in)));
    Optional<TagConstraints> tags =
        own(all, POS_MODEL, in -> TagConstraints.from(new POSModel(in)));
    return new DeferredParser(
        models ->
            new OpenNlpParser(
                sentences.orElseGet(
                    () -> SentenceSplitter.withRules(models.sentences(), models.lexicon())),
                tokens.orElseGet(() -> TokenSplitter.withRules(models.tokens())),
                tags.orElse(TagConstraints.NONE),
                models));
  }

  private static <T> Optional<T> own(
      Settings settings, String key, ModelResources.Reader<T> loader) {
    String file = settings.text(key);
    if (file.equals(BUNDLED)) {
      return Optional.empty();
    }
    String problem = "The setting " + key + " is '" + file + "', which ";
    String fix = ". Give the path of an OpenNLP model of that kind, or '" + BUNDLED + "'";
    if (!new File(file).isFile()) {
      throw new ConfigurationException(problem + "is no file" + fix);
    }
    try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
      return Optional.of(loader.read(in));
    } catch (IOException | RuntimeException e) {
      // OpenNLP reports a foreign or damaged file with all kinds of unchecked exceptions.
      throw new ConfigurationException(problem + "cannot be used (" + e + ")" + fix, e);
    }
  }
}
