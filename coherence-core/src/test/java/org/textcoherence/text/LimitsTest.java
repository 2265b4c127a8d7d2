package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  @Test
  void theContextCounts() {
    Text answer = Text.of("At six.").withContext("When?");
    assertThat(answer.context().flatMap(Text::source)).contains("When?");
    assertThat(answer.withContext(" ").context()).isEmpty();
    assertThatThrownBy(() -> Limits.defaults().withCharacters(11).check(answer))
        .hasMessageContaining("12 characters");
  }

  @ParameterizedTest
  @ValueSource(strings = {"It is. ", "it is\r\n"})
  void aFloodOfTinySentencesIsRefusedUnlessTheLimitIsRaised(String sentence) {
    Text flood = Text.of(sentence.repeat(700_000));
    assertThatThrownBy(() -> Limits.defaults().check(flood))
        .hasMessageContainingAll("700000 sentences", "raise the limit");
    assertThatCode(() -> Limits.defaults().withCharacters(20_000_000).check(flood))
        .doesNotThrowAnyException();
  }
}
