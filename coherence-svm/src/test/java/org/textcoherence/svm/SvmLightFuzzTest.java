package org.textcoherence.svm;

import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.textcoherence.testkit.fuzz.Fuzzer;

class SvmLightFuzzTest {
  @Test
  void dataIsRefusedOrTrainedOn() {
    SvmRanker ranker = new SvmRanker(OptionalDouble.empty(), 1, true, Emphasis.NONE);
    Fuzzer.ofText(SvmLightTest.DATA)
        .run(text -> ranker.train(SvmLight.preferences(SvmLightTest.data(text)), 1));
  }

  @Test
  void aModelIsRefusedOrRead() {
    Fuzzer.ofText(SvmLightTest.MODEL).run(SvmLightTest::model);
  }
}
