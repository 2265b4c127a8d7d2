package org.textcoherence.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.text.Limits;

/**
 * The choices that every builder of a pipeline offers. For each stage the builder wins, then the
 * system property, then the model or preset.
 *
 * <p>The properties are {@code coherence.parser}, {@code coherence.coreference}, {@code
 * coherence.roles}, {@code coherence.features} and {@code coherence.ranker}. A stage that is given
 * as an instance stays the caller's to close.
 *
 * @param <B> the builder's own type
 */
public abstract class StageChoices<B extends StageChoices<B>> {
  /** A stage that was asked for: by id, or as an instance. */
  record Choice<S>(String id, @Nullable S instance) {}

  @Nullable Choice<Parser> parser;
  @Nullable Choice<CoreferenceResolver> coreference;
  @Nullable Choice<RoleAssigner> roles;
  @Nullable Choice<Ranker> ranker;
  final Map<String, FeatureExtractor> extractors = new LinkedHashMap<>();
  Settings settings = Settings.none();
  Providers providers = Providers.discover();
  Limits limits = Limits.defaults();
  Host host = Host.defaults();
  private ClassLoader loader = Provider.class.getClassLoader();

  /** Starts with nothing chosen. */
  protected StageChoices() {}

  /** Returns this builder. */
  protected abstract B self();

  /** Builds the pipeline of a trained model: its extractors stay, and other stages may change. */
  protected final Pipeline restore(Recipe trained) {
    return new Assembly(this, trained, true).build(trained.features());
  }

  /** Returns the limits that were chosen. */
  protected final Limits limits() {
    return limits;
  }

  /** Returns where providers are looked for. */
  protected final ClassLoader classLoader() {
    return loader;
  }

  /**
   * Sets how many threads a heavy stage, such as a language model, may use, and who hears of its
   * progress.
   */
  public final B host(Host chosen) {
    host = requireNonNull(chosen, "host");
    return self();
  }

  /** Sets the limits on input. */
  public final B limits(Limits chosen) {
    limits = requireNonNull(chosen, "limits");
    return self();
  }

  /** Chooses the parser by id, such as {@code opennlp} or {@code corenlp}. */
  public final B parser(String id) {
    parser = byId(id);
    return self();
  }

  /** Uses this parser. */
  public final B parser(Parser instance) {
    parser = byInstance(instance);
    return self();
  }

  /** Loads no parser, for callers that give only parsed documents or grids. */
  public final B withoutParser() {
    return parser(new NoParser());
  }

  /** Chooses the resolver by id: {@code none}, {@code rules}, {@code given}, {@code corenlp}, … */
  public final B coreference(String id) {
    coreference = byId(id);
    return self();
  }

  /** Uses this resolver. */
  public final B coreference(CoreferenceResolver instance) {
    coreference = byInstance(instance);
    return self();
  }

  /** Chooses the role assigner by id, such as {@code deep}. */
  public final B roles(String id) {
    roles = byId(id);
    return self();
  }

  /** Uses this role assigner. */
  public final B roles(RoleAssigner instance) {
    roles = byInstance(instance);
    return self();
  }

  /** Uses this extractor wherever the id is asked for. */
  public final B extractor(String id, FeatureExtractor instance) {
    extractors.put(requireNonNull(id, "id"), requireNonNull(instance, "instance"));
    return self();
  }

  /** Chooses the ranker by id, such as {@code svm}. Scoring with a linear model needs none. */
  public final B ranker(String id) {
    ranker = byId(id);
    return self();
  }

  /** Uses this ranker. */
  public final B ranker(Ranker instance) {
    ranker = byInstance(instance);
    return self();
  }

  /** Sets a stage's setting, such as {@code space}. A key that no stage declares is an error. */
  public final B setting(String key, Object value) {
    return settings(Settings.of(key, value));
  }

  /** Sets several settings. */
  public final B settings(Settings more) {
    settings = settings.with(more);
    return self();
  }

  /** Looks for providers in this class loader and its parents. */
  public final B classLoader(ClassLoader loader) {
    providers = Providers.discover(loader);
    this.loader = loader;
    return self();
  }

  private static <S> Choice<S> byId(String id) {
    return new Choice<>(requireNonNull(id, "id"), null);
  }

  private static <S> Choice<S> byInstance(S instance) {
    return new Choice<>(Guarded.INSTANCE, requireNonNull(instance, "instance"));
  }
}
