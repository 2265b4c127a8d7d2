package org.textcoherence.springai;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The choices for the shared Coherence. A mistyped key fails the start.
 *
 * @param model Name of a model, a file, or a resource after "classpath:". The default is general.
 * @param parser Id of the parser, instead of the model's.
 * @param coreference Id of the coreference resolver, instead of the model's.
 * @param roles Id of the role assigner, instead of the model's.
 * @param ranker Id of the ranker, instead of the model's.
 * @param settings Settings of the stages, such as space or neural.model.
 * @param withoutChecks Kinds of problem that the verdict does not look for, such as cut-off.
 * @param threads Most threads that a language model may use. The default is one per processor.
 * @param maxCharacters Most characters in one text. The default is 5 million.
 */
@ConfigurationProperties(prefix = "coherence", ignoreUnknownFields = false)
record CoherenceProperties(
    @Nullable String model,
    @Nullable String parser,
    @Nullable String coreference,
    @Nullable String roles,
    @Nullable String ranker,
    @DefaultValue Map<String, String> settings,
    @DefaultValue List<String> withoutChecks,
    @Nullable Integer threads,
    @Nullable Long maxCharacters) {}
