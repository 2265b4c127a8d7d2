package org.textcoherence.springai;

import static java.util.Objects.requireNonNullElse;
import static org.springframework.core.io.ResourceLoader.CLASSPATH_URL_PREFIX;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ResourceLoader;
import org.textcoherence.Coherence;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Settings;
import org.textcoherence.model.Model;
import org.textcoherence.spi.Host;
import org.textcoherence.text.Limits;

/**
 * Makes one {@link Coherence} from the {@code coherence.*} properties, unless the application has
 * its own. It is closed with the context.
 */
@AutoConfiguration
@ConditionalOnMissingBean(Coherence.class)
@EnableConfigurationProperties(CoherenceProperties.class)
public final class CoherenceAutoConfiguration {
  CoherenceAutoConfiguration() {}

  @Bean
  Coherence textCoherence(CoherenceProperties properties, ResourceLoader resources) {
    Coherence.Builder builder =
        Coherence.builder()
            .classLoader(
                requireNonNullElse(resources.getClassLoader(), Coherence.class.getClassLoader()))
            .settings(Settings.of(properties.settings()))
            .withoutChecks(properties.withoutChecks().toArray(String[]::new));
    given(properties.model()).ifPresent(name -> chooseModel(builder, name, resources));
    given(properties.parser()).ifPresent(builder::parser);
    given(properties.coreference()).ifPresent(builder::coreference);
    given(properties.roles()).ifPresent(builder::roles);
    given(properties.ranker()).ifPresent(builder::ranker);
    if (properties.threads() != null) {
      builder.host(Host.defaults().withThreads(properties.threads()));
    }
    if (properties.maxCharacters() != null) {
      builder.limits(Limits.defaults().withCharacters(properties.maxCharacters()));
    }
    return builder.build();
  }

  private static Optional<String> given(@Nullable String value) {
    return Optional.ofNullable(value).map(String::strip).filter(text -> !text.isEmpty());
  }

  private static void chooseModel(
      Coherence.Builder builder, String name, ResourceLoader resources) {
    if (!name.startsWith(CLASSPATH_URL_PREFIX)) {
      builder.model(name);
      return;
    }
    try {
      builder.model(
          Model.load(resources.getResource(name).getInputStream(), name, Limits.defaults()));
    } catch (IOException e) {
      throw new ModelFileException(
          "Cannot read " + name + ". Put it among the resources, or fix coherence.model", e);
    }
  }
}
