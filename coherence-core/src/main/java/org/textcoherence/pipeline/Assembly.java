package org.textcoherence.pipeline;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Settings;
import org.textcoherence.pipeline.StageChoices.Choice;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.Stage;
import org.textcoherence.support.discovery.Plugin;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;

/** Settles which stages a pipeline gets, creates them, and checks that they fit together. */
final class Assembly {
  private static final Logger LOG = LoggerFactory.getLogger(Pipeline.class);

  private final StageChoices<?> choices;
  private final Providers providers;
  private final Host host;
  private final Recipe base;
  private final boolean trained;
  private final Settings settings;
  private final Map<String, String> declared = new TreeMap<>();
  private final OwnedStages owned = new OwnedStages();

  Assembly(StageChoices<?> choices, Recipe base, boolean trained) {
    this.choices = choices;
    this.providers = choices.providers;
    this.host = choices.host;
    this.base = base;
    this.trained = trained;
    this.settings = base.settings().with(choices.settings);
  }

  static Optional<String> property(String name) {
    return Optional.ofNullable(System.getProperty("coherence." + name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  Pipeline build(List<String> features) {
    // All look-ups come first, so that a wrong id or key fails before any model is loaded.
    StageSource<Parser> parser = source(StageKind.PARSER, parserChoice());
    StageSource<CoreferenceResolver> resolver =
        source(
            StageKind.COREFERENCE, choose(choices.coreference, "coreference", base.coreference()));
    StageSource<RoleAssigner> roles =
        source(StageKind.ROLES, choose(choices.roles, "roles", base.roles()));
    List<StageSource<FeatureExtractor>> extractors = extractorSources(features);
    Choice<Ranker> ranker = choose(choices.ranker, "ranker", base.ranker());
    Recipe recipe =
        base.toBuilder()
            .parser(parser.id())
            .coreference(resolver.id())
            .roles(roles.id())
            .features(features)
            .ranker(ranker.id())
            .settings(settingsInUse(ranker))
            .build();
    if (trained) {
      logChanges(recipe);
    }
    return owned.closedOnFailure(
        () -> {
          Stages stages =
              new Stages(
                  create(parser),
                  create(resolver),
                  create(roles),
                  extractors.stream().map(this::createExtractor).toList(),
                  extractors,
                  () -> find(StageKind.RANKER, ranker).create(settings));
          stages.checkFit();
          return new Pipeline(recipe, stages, choices.limits, owned);
        });
  }

  private static <S> Choice<S> choose(@Nullable Choice<S> chosen, String name, String otherwise) {
    return chosen != null ? chosen : new Choice<>(property(name).orElse(otherwise), null);
  }

  /** A parser that nobody asked for by name gives way to the only one that is present. */
  private Choice<Parser> parserChoice() {
    if (choices.parser != null) {
      return choices.parser.instance() instanceof NoParser none
          ? new Choice<>(base.parser(), none)
          : choices.parser;
    }
    return new Choice<>(property("parser").orElseGet(this::availableParser), null);
  }

  private String availableParser() {
    List<Plugin<Parser>> present = providers.list(StageKind.PARSER);
    return present.size() == 1 ? present.get(0).id() : base.parser();
  }

  private List<StageSource<FeatureExtractor>> extractorSources(List<String> ids) {
    List<String> toFind = ids.stream().filter(id -> !choices.extractors.containsKey(id)).toList();
    Iterator<Plugin<FeatureExtractor>> found =
        providers.find(StageKind.FEATURES, toFind).iterator();
    List<StageSource<FeatureExtractor>> sources = new ArrayList<>();
    for (String id : ids) {
      FeatureExtractor instance = choices.extractors.get(id);
      sources.add(
          declare(
              instance == null
                  ? StageSource.of(StageKind.FEATURES, found.next(), host)
                  : StageSource.of(StageKind.FEATURES, id, instance)));
    }
    return sources;
  }

  private <S extends Stage> StageSource<S> source(StageKind<S> kind, Choice<S> choice) {
    return declare(find(kind, choice));
  }

  private <S extends Stage> StageSource<S> find(StageKind<S> kind, Choice<S> choice) {
    S instance = choice.instance();
    if (instance != null) {
      return StageSource.of(kind, choice.id(), instance);
    }
    if (choice.id().equals(Guarded.INSTANCE)) {
      throw new ConfigurationException(
          "The model's "
              + kind
              + " was given as an instance when it was trained. Give the builder one too");
    }
    return StageSource.of(kind, providers.find(kind, choice.id()), host);
  }

  private <S extends Stage> StageSource<S> declare(StageSource<S> source) {
    source.defaults().asMap().forEach(declared::putIfAbsent);
    return source;
  }

  /** Defaults are recorded too, so that a model is the same when a later release changes one. */
  private Settings settingsInUse(Choice<Ranker> ranker) {
    Set<String> keysOfExtractingStages = Set.copyOf(declared.keySet());
    if (!trained || !keysOfExtractingStages.containsAll(choices.settings.asMap().keySet())) {
      providers.list(StageKind.RANKER).stream()
          .filter(plugin -> plugin.id().equals(ranker.id()))
          .forEach(plugin -> declare(StageSource.of(StageKind.RANKER, plugin, host)));
    }
    for (String key : choices.settings.asMap().keySet()) {
      if (!declared.containsKey(key)) {
        throw new ConfigurationException(
            "No stage of this pipeline takes the setting '"
                + key
                + "'. Its settings are "
                + declared.keySet());
      }
    }
    Map<String, String> values = new TreeMap<>(declared);
    values.replaceAll((key, fallback) -> settings.asMap().getOrDefault(key, fallback));
    return Settings.of(values);
  }

  private void logChanges(Recipe recipe) {
    logChange("parser", base.parser(), recipe.parser());
    logChange("coreference resolver", base.coreference(), recipe.coreference());
    logChange("role assigner", base.roles(), recipe.roles());
    Map<String, String> before = new TreeMap<>(base.settings().asMap());
    // A space or a language model may move: its checksum, not its path, says whether it is the
    // same.
    before.keySet().removeAll(Set.of("space", "neural.model"));
    recipe.settings().asMap().forEach((k, now) -> logChange(k, before.getOrDefault(k, now), now));
  }

  private static void logChange(String what, String before, String now) {
    if (!before.equals(now)) {
      LOG.warn("The model was trained with the {} '{}', and runs with '{}'", what, before, now);
    }
  }

  private <S extends Stage> Guarded<S> create(StageSource<S> source) {
    return owned.add(source.create(settings));
  }

  private Guarded<FeatureExtractor> createExtractor(StageSource<FeatureExtractor> source) {
    Guarded<FeatureExtractor> fresh = create(source);
    Optional<byte[]> payload = base.payload(source.id());
    if (payload.isEmpty()) {
      return fresh;
    }
    int version = base.payloadVersion(source.id());
    int newest = fresh.call(FeatureExtractor::payloadVersion);
    if (version > newest) {
      throw new ModelFileException(
          "The model holds version "
              + version
              + " of what the extractor '"
              + source.id()
              + "' learnt, and this one reads up to version "
              + newest
              + ". Upgrade Coherence, or that plugin");
    }
    // The fresh one stays open, since the restored one may share what it holds.
    return owned.add(fresh.derive(extractor -> extractor.restore(payload.get(), version)));
  }
}
