package org.textcoherence.support.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.ModelFileException;

class BinaryReaderTest {
  @Test
  void readsWhatWasWritten() {
    BinaryWriter out = new BinaryWriter().writeInt(-7).writeDouble(0.1);
    out.writeString("naïve 😀").writeBytes(new byte[] {1, 2});
    BinaryReader in = new BinaryReader(out.toByteArray(), "m");
    assertThat(in.readInt()).isEqualTo(-7);
    assertThat(in.readDouble()).isEqualTo(0.1);
    assertThat(in.readString()).isEqualTo("naïve 😀");
    assertThat(in.readBytes()).containsExactly(1, 2);
    in.expectEnd();
  }

  @Test
  void trustsNothing() {
    assertRefused(new BinaryWriter().writeInt(1), BinaryReader::readDouble, "middle of a value");
    assertRefused(new BinaryWriter().writeInt(-1), BinaryReader::readBytes, "-1 items");
    assertRefused(new BinaryWriter().writeInt(1 << 30), in -> in.readCount(4), "0 bytes remain");
    assertRefused(new BinaryWriter().writeInt(0), BinaryReader::expectEnd, "4 bytes follow");
    assertRefused(
        new BinaryWriter().writeBytes(new byte[] {-1}), BinaryReader::readString, "UTF-8");
  }

  private static void assertRefused(BinaryWriter out, Consumer<BinaryReader> read, String cause) {
    assertThatThrownBy(() -> read.accept(new BinaryReader(out.toByteArray(), "my.model")))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("my.model", cause);
  }
}
