package org.textcoherence.testkit;

import org.textcoherence.testkit.fuzz.Fuzzer;

/** The law that extractors and rankers share: a payload may come from a damaged file. */
final class Payloads {
  private Payloads() {}

  static void requireClearRefusals(byte[] payload, Fuzzer.Target<byte[]> restore) {
    try {
      Fuzzer.ofBytes(payload).runs(100).run(restore);
    } catch (AssertionError e) {
      throw new AssertionError(
          "Make restore() check a damaged payload and throw ModelFileException. " + e.getMessage(),
          e);
    }
  }
}
