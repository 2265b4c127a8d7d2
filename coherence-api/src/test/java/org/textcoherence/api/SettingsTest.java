package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @Test
  void laterValuesWinAndKeysAreSorted() {
    Settings first = Settings.of("top", 5).with("syntax", true);

    assertThat(first.with(Settings.of("top", 7))).hasToString("{syntax=true, top=7}");
    assertThat(first).isEqualTo(Settings.of(Map.of("syntax", "true", "top", "5")));
  }

  @Test
  void readsEachKindOfValue() {
    Settings settings = Settings.of("n", 3).with("c", 1e-5).with("on", false).with("how", "idf");

    assertThat(settings.integer("n", 3, 3)).isEqualTo(3);
    assertThat(settings.positiveNumber("c")).isEqualTo(1e-5);
    assertThat(settings.flag("on")).isFalse();
    assertThat(settings.choice("how", List.of("raw", "idf"))).isEqualTo("idf");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "-1", "two", "1,5", "NaN", "Infinity", "1e999"})
  void aBadValueIsToldWhatIsAllowed(String value) {
    Settings settings = Settings.of("key", value);

    assertThatThrownBy(() -> settings.integer("key", 1, 4))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("key is '" + value + "'", "from 1 to 4");
    assertThatThrownBy(() -> settings.positiveNumber("key"))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("above 0");
    assertThatThrownBy(() -> settings.flag("key"))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("true, false");
  }

  @Test
  void aMissingKeyIsToldWhatExists() {
    assertThatThrownBy(() -> Settings.of("top", 1).text("tpo"))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'tpo'", "[top]");
  }
}
