package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.Settings;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.pipeline.StageChoices;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.ProgressListener;
import org.textcoherence.text.Limits;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose the model and the stages. */
final class StageFlags {
  @Option(
      names = "--model",
      paramLabel = "NAME|FILE",
      order = 100,
      description = "A bundled model, or a file from 'train'. 'providers' lists the names.")
  @Nullable String model;

  @Option(
      names = "--parser",
      paramLabel = "ID",
      order = 101,
      description = "opennlp, corenlp or a plugin's.")
  @Nullable String parser;

  @Option(
      names = "--coref",
      paramLabel = "ID",
      order = 102,
      description = "none (merge equal nouns), rules, given (in CoNLL-U), corenlp or a plugin's.")
  @Nullable String coreference;

  @Option(names = "--roles", paramLabel = "ID", order = 103, description = "deep or a plugin's.")
  @Nullable String roles;

  @Option(
      names = "--space",
      paramLabel = "FILE",
      order = 104,
      description = "An LSA space from 'lsa', or word2vec or GloVe text.")
  @Nullable String space;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      order = 105,
      description = "Any stage's setting. 'providers' lists the keys.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Mixin PluginFlags plugins = new PluginFlags();

  @Option(
      names = "--max-model-bytes",
      paramLabel = "N",
      order = 403,
      description = "The largest model file. Default: ${DEFAULT-VALUE}.")
  long maxModelBytes = Limits.defaults().modelBytes();

  /** Whether there is text to parse besides the input. */
  boolean needsParser;

  /** The extractors that are chosen besides the model's or the preset's. */
  List<String> moreExtractors = List.of();

  /** Hears of a stage's own long work, such as a download. */
  ProgressListener progress = (task, done, total) -> {};

  /** Starts with the chosen model, or the library's default, and its stages. */
  Coherence.Builder coherence(InputFlags input) {
    return coherence(load(modelName()), input);
  }

  Coherence.Builder coherence(Model loaded, InputFlags input) {
    return choose(Coherence.builder().model(loaded), loaded.recipe(), input).limits(input.limits());
  }

  /** Starts the stages of the chosen model or, if none is chosen, of the preset. */
  Pipeline.Builder pipeline(Preset preset, InputFlags input) {
    Recipe recipe = model == null ? preset.recipe() : load(model).recipe();
    return choose(Pipeline.builder().recipe(recipe), recipe, input).limits(input.limits());
  }

  String modelName() {
    return effective(model, "model", Model.bundledNames().get(0));
  }

  Model load(String nameOrFile) {
    return Model.named(
        nameOrFile,
        Limits.defaults().withModelBytes(maxModelBytes),
        plugins.loader(List.of(nameOrFile)));
  }

  private <B extends StageChoices<B>> B choose(B builder, Recipe base, InputFlags input) {
    String resolver = effective(coreference, "coreference", base.coreference());
    boolean parses = needsParser || parser != null || !input.isParsed();
    String parserId = parses ? effective(parser, "parser", base.parser()) : "";
    List<String> ids = new ArrayList<>(List.of(parserId, resolver));
    ids.addAll(base.features());
    ids.addAll(moreExtractors);
    builder
        .classLoader(plugins.loader(ids))
        .host(Host.defaults().withThreads(input.threads()).withProgress(progress))
        .settings(Settings.of(settings));
    if (!parses) {
      builder.withoutParser();
    }
    Optional.ofNullable(parser).ifPresent(builder::parser);
    Optional.ofNullable(coreference).ifPresent(builder::coreference);
    Optional.ofNullable(roles).ifPresent(builder::roles);
    Optional.ofNullable(space).ifPresent(file -> builder.setting("space", file));
    return builder;
  }

  private static String effective(@Nullable String flag, String property, String otherwise) {
    String named = System.getProperty("coherence." + property, "").strip();
    return requireNonNullElse(flag, named.isEmpty() ? otherwise : named);
  }
}
