package org.textcoherence.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.support.storage.Envelope;
import org.textcoherence.testkit.fuzz.Fuzzer;

class ModelFuzzTest {
  private static final Envelope ENVELOPE = new Envelope("COHERENCE-MODEL\n", 2, "model");

  /** Damages the body and seals it again, since otherwise only the checksum would be tried. */
  @Test
  void anyBodyScoresOrIsRefused() throws IOException {
    byte[] file = ModelTest.bytesOf(ModelTest.trained());
    byte[] body = ENVELOPE.open(new ByteArrayInputStream(file), "sample", file.length).body();

    Fuzzer.ofBytes(body)
        .run(damaged -> Toys.of(ModelTest.load(ENVELOPE.seal(damaged))).explain(Toys.FLOWING));
  }
}
