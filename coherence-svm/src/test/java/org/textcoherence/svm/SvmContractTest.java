package org.textcoherence.svm;

import org.textcoherence.spi.RankerProvider;
import org.textcoherence.testkit.RankerContract;

class SvmContractTest extends RankerContract {
  @Override
  protected RankerProvider provider() {
    return new SvmRankerProvider();
  }
}
