package org.textcoherence.neural.internal.onnx;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.ConfigurationException;

class SessionTest {
  @ParameterizedTest
  @ValueSource(strings = {"1.9.0", "1.20.0", "1.21.1"})
  void anOldRuntimeIsNamedWithTheFix(String version) {
    assertThatThrownBy(() -> Session.checkVersion(version))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll(version, "com.microsoft.onnxruntime:onnxruntime:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.22.0", "1.100.0-rc1", "2.0.0"})
  void aLaterRuntimeIsTaken(String version) {
    assertThatCode(() -> Session.checkVersion(version)).doesNotThrowAnyException();
  }
}
