package org.textcoherence.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;

/** All that is needed to build a pipeline again: stage ids, settings and what extractors learnt. */
public final class Recipe {
  private final String parser;
  private final String coreference;
  private final String roles;
  private final List<String> features;
  private final String ranker;
  private final Settings settings;
  private final Map<String, Payload> payloads;

  private record Payload(Supplier<byte[]> bytes, int version) {}

  private Recipe(Builder builder) {
    parser = builder.parser;
    coreference = builder.coreference;
    roles = builder.roles;
    features = builder.features;
    ranker = builder.ranker;
    settings = builder.settings;
    payloads = Map.copyOf(builder.payloads);
  }

  /** Starts with the default stages: opennlp, none, deep, grid and svm. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts with a copy of this recipe. */
  public Builder toBuilder() {
    Builder copy = builder().parser(parser).coreference(coreference).roles(roles);
    copy.payloads.putAll(payloads);
    return copy.features(features).ranker(ranker).settings(settings);
  }

  /** Returns the parser's id. */
  public String parser() {
    return parser;
  }

  /** Returns the coreference resolver's id. */
  public String coreference() {
    return coreference;
  }

  /** Returns the role assigner's id. */
  public String roles() {
    return roles;
  }

  /** Returns the feature extractors' ids. */
  public List<String> features() {
    return features;
  }

  /** Returns the ranker's id. */
  public String ranker() {
    return ranker;
  }

  /** Returns the settings of all stages. */
  public Settings settings() {
    return settings;
  }

  /** Returns a copy of what an extractor learnt, unless it was never fitted. */
  public Optional<byte[]> payload(String extractor) {
    return Optional.ofNullable(payloads.get(extractor)).map(each -> each.bytes.get());
  }

  /** Returns the version of an extractor's payload, or 0 if it has none. */
  public int payloadVersion(String extractor) {
    return Optional.ofNullable(payloads.get(extractor)).map(Payload::version).orElse(0);
  }

  @Override
  public String toString() {
    return String.join(" > ", parser, coreference, roles, String.join(",", features), ranker + " ")
        + settings;
  }

  /** Builds a {@link Recipe}. */
  public static final class Builder {
    private String parser = "opennlp";
    private String coreference = "none";
    private String roles = "deep";
    private List<String> features = List.of("grid");
    private String ranker = "svm";
    private Settings settings = Settings.none();
    private final Map<String, Payload> payloads = new HashMap<>();

    private Builder() {}

    /** Sets the parser's id. */
    public Builder parser(String id) {
      parser = requireNonNull(id, "id");
      return this;
    }

    /** Sets the coreference resolver's id. */
    public Builder coreference(String id) {
      coreference = requireNonNull(id, "id");
      return this;
    }

    /** Sets the role assigner's id. */
    public Builder roles(String id) {
      roles = requireNonNull(id, "id");
      return this;
    }

    /** Sets the feature extractors' ids: at least one, and each once. */
    public Builder features(List<String> ids) {
      if (ids.isEmpty() || new HashSet<>(ids).size() < ids.size()) {
        throw new ConfigurationException(
            "The feature extractors are " + ids + "; name at least one, and each only once");
      }
      features = List.copyOf(ids);
      return this;
    }

    /** Sets the ranker's id. */
    public Builder ranker(String id) {
      ranker = requireNonNull(id, "id");
      return this;
    }

    /** Sets the settings of all stages. */
    public Builder settings(Settings all) {
      settings = requireNonNull(all, "settings");
      return this;
    }

    /** Sets what an extractor learnt, and the version of those bytes. */
    public Builder payload(String extractor, byte[] payload, int version) {
      payloads.put(extractor, new Payload(payload.clone()::clone, version));
      return this;
    }

    Builder withoutPayloads() {
      payloads.clear();
      return this;
    }

    /** Returns the recipe. */
    public Recipe build() {
      return new Recipe(this);
    }
  }
}
