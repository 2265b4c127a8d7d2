package org.textcoherence.lsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.textcoherence.lsa.Samples.cosine;

import org.junit.jupiter.api.Test;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.support.storage.BinaryWriter;

class BundledSpaceTest {
  private final SpaceSetting bundled = SpaceSetting.of(SpaceSetting.defaults());

  /** If this fails, stored models no longer open. Put the file back, and add a new one. */
  @Test
  void theFirstSpaceStaysAsItWasReleased() {
    String checksum = "d37ab315e4ebb014";
    assertThat(bundled.restore(payload("prose-1", checksum)).space().checksum())
        .isEqualTo(checksum);
  }

  @Test
  void standsInForNoOtherSpace() {
    assertThatThrownBy(() -> bundled.restore(payload("my.lsa", "0123456789abcdef")))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("my.lsa", "the bundled space");
  }

  @Test
  void isSharedAndKnowsWhatGoesTogether() {
    LsaSpace space = LsaSpace.bundled();
    assertThat(bundled.space()).isSameAs(space);
    assertThat(space.indexOf("the")).isZero();
    assertThat(cosine(space, "gene", "genome")).isGreaterThan(cosine(space, "gene", "hotel") + 0.3);
  }

  private static byte[] payload(String name, String checksum) {
    return new BinaryWriter().writeString(name).writeString(checksum).toByteArray();
  }
}
