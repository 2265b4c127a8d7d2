package org.textcoherence.pipeline;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.api.PluginException;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.Reading;
import org.textcoherence.spi.Stage;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;

/**
 * Leads a text through its stages to a feature vector. Immutable and thread-safe.
 *
 * <p>A stage that throws or breaks its contract is named in a {@link PluginException}.
 */
public final class Pipeline implements AutoCloseable {
  private final Recipe recipe;
  private final Stages stages;
  private final Limits limits;
  private final OwnedStages owned;
  private final boolean englishOnly;

  Pipeline(Recipe recipe, Stages stages, Limits limits, OwnedStages owned) {
    this.owned = owned;
    this.recipe = recipe;
    this.stages = stages;
    this.limits = limits;

    this.englishOnly = stages.languages().equals(Set.of("en"));
  }

  /** Starts a pipeline of the preset {@link Preset#PAPER}. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Splits and parses a text.
   *
   * @throws InvalidInputException if it is past the limit, or a bare grid
   */
  public Document parse(Text text) {
    limits.check(text);
    return text.parse(new CheckedParser(stages.parser()));
  }

  /** Parses a text, and finds its entities, their roles and the grid. */
  public Analysis analyze(Text text) {
    Analysis analysis = text.grid().map(Analysis::of).orElseGet(() -> analyze(parse(text)));
    return text.context().map(earlier -> analysis.withContext(parse(earlier))).orElse(analysis);
  }

  /**
   * Finds the entities of a parsed text, their roles and the grid, when they are first asked for.
   */
  public Analysis analyze(Document document) {
    return Analysis.of(document, this::entities, sentence -> roles(sentence, document));
  }

  /**
   * Returns the features of all extractors.
   *
   * @throws InvalidInputException if one needs a layer that the text lacks
   */
  public FeatureVector features(Analysis analysis) {
    check(analysis);
    return prepare(List.of(analysis)).get(0).features(analysis.givenOrder());
  }

  /** Returns for each text one reading, which judges any order of it with all extractors. */
  public List<Reading> prepare(List<Analysis> analyses) {
    return JointReading.of(List.copyOf(analyses), stages.extractors());
  }

  /** Returns the kinds of problem of which the extractors have evidence, given these layers. */
  public Set<String> checks(Set<Layer> layers) {
    List<Guarded<FeatureExtractor>> checking =
        stages.extractors().stream()
            .filter(each -> !each.call(FeatureExtractor::checks).isEmpty())
            .toList();
    return checking.stream().allMatch(each -> layers.containsAll(each.call(Stage::needs)))
        ? checking.stream()
            .flatMap(each -> each.call(FeatureExtractor::checks).stream())
            .collect(toImmutableSet())
        : Set.of();
  }

  /** Returns the extractors' scores of each two sentences, summed, unless none gives any. */
  public Optional<PairScores> pairScores(Analysis analysis) {
    check(analysis);
    return JointPairScores.of(analysis, stages.extractors());
  }

  /** Returns whether any extractor reads a context. */
  public boolean readsContext() {
    return stages.extractors().stream().anyMatch(each -> each.call(FeatureExtractor::readsContext));
  }

  /** Returns how many texts are best prepared together. */
  public int batchSize() {
    return stages.extractors().stream()
        .mapToInt(each -> each.call(FeatureExtractor::batchSize))
        .reduce(1, Math::max);
  }

  /** Says why the stages cannot read a document's language, if so. */
  public Optional<String> whyForeign(Document document) {
    return englishOnly ? Text.whyNotEnglish(document) : Optional.empty();
  }

  /** Says why a text can have no score, if so. */
  public Optional<String> whyUndefined(Analysis analysis) {
    check(analysis);
    Document document = analysis.document();
    long blank = document.sentences().stream().filter(sentence -> sentence.size() == 0).count();
    long sentences = analysis.size() - blank;
    Optional<String> foreign = whyForeign(document);
    if (foreign.isPresent()) {
      return foreign;
    }
    if (sentences < (analysis.context().size() > 0 ? 1 : 2)) {
      String count = sentences == 0 ? "no sentences" : "only one sentence";
      return Optional.of("the text has " + count + ", and coherence needs at least two");
    }
    Optional<String> first = Optional.empty();
    for (Guarded<FeatureExtractor> extractor : stages.extractors()) {
      Optional<String> reason = extractor.call(stage -> stage.whyUndefined(analysis));
      if (reason.isEmpty()) {
        return reason;
      }
      first = first.or(() -> reason);
    }
    return first;
  }

  /** Returns the stages' ids, all their settings, and what fitted extractors learnt. */
  public Recipe recipe() {
    return recipe;
  }

  /** Returns the limits on input. */
  public Limits limits() {
    return limits;
  }

  /**
   * Creates the ranker, which the caller closes.
   *
   * @throws ConfigurationException if it is not on the class path
   */
  public Ranker ranker() {
    return new CheckedRanker(stages.ranker().get());
  }

  /**
   * Returns a pipeline whose extractors have learnt from the texts. It shares its other stages with
   * this one, and works until this one is closed.
   */
  public Pipeline fit(Iterable<Analysis> training) {
    return derive((id, stage) -> stage.fit(training));
  }

  private Pipeline derive(BiFunction<String, FeatureExtractor, FeatureExtractor> learning) {
    OwnedStages learners = new OwnedStages();
    return learners.closedOnFailure(
        () -> {
          Recipe.Builder fitted = recipe.toBuilder();
          List<Guarded<FeatureExtractor>> extractors = new ArrayList<>();
          for (Guarded<FeatureExtractor> extractor : stages.extractors()) {
            Guarded<FeatureExtractor> learnt =
                extractor.derive(stage -> learning.apply(extractor.id(), stage));
            extractors.add(learnt.equals(extractor) ? extractor : learners.add(learnt));
            fitted.payload(
                learnt.id(),
                learnt.call(FeatureExtractor::payload),
                learnt.call(FeatureExtractor::payloadVersion));
          }
          return new Pipeline(fitted.build(), stages.withExtractors(extractors), limits, learners);
        });
  }

  /**
   * Returns a pipeline whose extractors know what they learnt in a recipe, and go on from there
   * when fitted. It shares its other stages with this one, and works until this one is closed.
   */
  public Pipeline startingFrom(Recipe trained) {
    return derive(
        (id, stage) ->
            trained
                .payload(id)
                .map(bytes -> stage.restore(bytes, trained.payloadVersion(id)))
                .orElse(stage));
  }

  /**
   * Returns a pipeline with new, unfitted extractors of other settings. It shares its other stages
   * with this one, and works until this one is closed.
   */
  public Pipeline withFeatureSettings(Settings changes) {
    List<StageSource<FeatureExtractor>> sources = stages.extractorSources();
    for (String key : changes.asMap().keySet()) {
      if (sources.stream().noneMatch(source -> source.defaults().asMap().containsKey(key))) {
        throw new ConfigurationException(
            "None of the extractors " + recipe.features() + " takes the setting '" + key + "'");
      }
    }
    Settings settings = recipe.settings().with(changes);
    OwnedStages fresh = new OwnedStages();
    return fresh.closedOnFailure(
        () ->
            new Pipeline(
                recipe.toBuilder().settings(settings).withoutPayloads().build(),
                stages.withExtractors(
                    sources.stream().map(source -> fresh.add(source.create(settings))).toList()),
                limits,
                fresh));
  }

  /** Closes the stages that this pipeline created. */
  @Override
  public void close() {
    owned.close();
  }

  private List<Entity> entities(Document document) {
    if (document.size() == 0) {
      return List.of();
    }
    Stages.checkLayers(stages.resolver(), document);
    return stages.resolver().call(stage -> Analysis.checked(document, stage.resolve(document)));
  }

  private List<Role> roles(Sentence sentence, Document document) {
    Stages.checkLayers(stages.roles(), document);
    List<Role> roles = stages.roles().call(stage -> List.copyOf(stage.assign(sentence)));
    if (roles.size() != sentence.size() || roles.contains(Role.ABSENT)) {
      throw stages.roles().broke("each token needs one role: SUBJECT, OBJECT or OTHER");
    }
    return roles;
  }

  /** An empty text lacks nothing, whatever its layers. */
  private void check(Analysis analysis) {
    if (analysis.size() > 0) {
      stages.extractors().forEach(extractor -> Stages.checkLayers(extractor, analysis.document()));
    }
    if (analysis.context().size() > 0 && !readsContext()) {
      throw new InvalidInputException(
          "None of the extractors "
              + recipe.features()
              + " reads a context. Leave it out, or use the model 'general'");
    }
  }

  /** Builds a {@link Pipeline}. */
  public static final class Builder extends StageChoices<Builder> {
    private Recipe base = Preset.PAPER.recipe();
    private @Nullable List<String> features;

    private Builder() {}

    /** Takes from a preset all that is not chosen otherwise. */
    public Builder preset(Preset preset) {
      return recipe(preset.recipe());
    }

    /** Takes from a recipe, such as a model's, all that is not chosen otherwise. */
    public Builder recipe(Recipe recipe) {
      base = requireNonNull(recipe, "recipe");
      return this;
    }

    /** Chooses the feature extractors by id. Those given as instances are added to them. */
    public Builder features(List<String> ids) {
      features = List.copyOf(ids);
      return this;
    }

    /**
     * Loads the stages.
     *
     * @throws ConfigurationException if one is unknown, a setting is wrong, or two do not fit
     */
    public Pipeline build() {
      List<String> ids = new ArrayList<>(features != null ? features : featuresNotChosen());
      extractors.keySet().stream().filter(id -> !ids.contains(id)).forEachOrdered(ids::add);
      return new Assembly(this, base, false).build(ids);
    }

    private List<String> featuresNotChosen() {
      return Assembly.property("features")
          .map(Splitter.on(',').trimResults()::splitToList)
          .orElse(base.features());
    }

    @Override
    protected Builder self() {
      return this;
    }
  }
}
