package org.textcoherence.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.spi.Parser;
import org.textcoherence.text.Text;

class LanguagesTest {
  private static final String GERMAN =
      "Der Hund ist in dem Garten und die Katze ist auf dem Dach. Der Hund sieht die Katze nicht.";

  private static final Parser OF_GERMAN =
      new Parser() {
        @Override
        public Document parse(String text) {
          return Toys.PARSER.parse(text);
        }

        @Override
        public Set<String> languages() {
          return Set.of("de");
        }
      };

  @Test
  void aLanguageThatAllStagesReadIsScored() {
    assertThat(Toys.builder().build().score(GERMAN).reason().orElseThrow()).contains("not English");
    assertThat(Toys.builder().parser(OF_GERMAN).build().score(GERMAN).isDefined()).isTrue();
  }

  @Test
  void aStageOfAnotherLanguageIsNamedWhenThePipelineIsBuilt() {
    assertThatThrownBy(() -> Coherence.builder().parser(OF_GERMAN).build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'rules'", "[en]", "[de]", "'paper'");
  }

  @Test
  void aModelThatCannotReadAContextSaysSo() {
    assertThatThrownBy(
            () -> Toys.builder().build().score(Text.of(Toys.FLOWING).withContext("Who met Bob.")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("reads a context", "'general'");
  }
}
