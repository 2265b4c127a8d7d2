package org.textcoherence.cli.command;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import picocli.CommandLine.Option;

/** The flags that choose the features. Each overrides the preset's own choice. */
final class FeatureFlags {
  @Option(
      names = "--preset",
      paramLabel = "NAME",
      order = 50,
      description =
          "paper (the entity grid; the default), lsa, general (any prose, from 100 articles up), discourse or domain (learns one genre).")
  @Nullable String preset;

  @Option(
      names = "--features",
      paramLabel = "ID",
      split = ",",
      order = 51,
      description = "The feature extractors. 'providers' lists them.")
  @Nullable List<String> extractors;

  @Option(
      names = "--max-length",
      paramLabel = "N",
      order = 52,
      description = "The longest transition, in sentences.")
  @Nullable Integer maxLength;

  @Option(
      names = "--salience",
      paramLabel = "N",
      order = 53,
      description = "Treat entities in N or more sentences as salient; 0 for off.")
  @Nullable Integer salience;

  @Option(
      names = "--no-syntax",
      order = 54,
      description = "Tell only present from absent, not subject from object.")
  boolean noSyntax;

  @Option(
      names = "--top",
      paramLabel = "K",
      order = 55,
      description = "Keep only the K transitions that are most frequent in the input.")
  @Nullable Integer top;

  Pipeline.Builder pipeline(StageFlags stages, InputFlags input) {
    if (preset != null && stages.model != null) {
      throw new ConfigurationException("--preset and --model both choose the stages; give one");
    }
    stages.moreExtractors = extractors == null ? List.of() : extractors;
    Pipeline.Builder builder =
        stages.pipeline(preset == null ? Preset.PAPER : Preset.named(preset), input);
    Optional.ofNullable(extractors).ifPresent(builder::features);
    Optional.ofNullable(maxLength).ifPresent(value -> builder.setting("max-length", value));
    Optional.ofNullable(salience).ifPresent(value -> builder.setting("salience", value));
    Optional.ofNullable(top).ifPresent(value -> builder.setting("top", value));
    return noSyntax ? builder.setting("syntax", false) : builder;
  }
}
