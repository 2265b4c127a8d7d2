package org.textcoherence.lsa;

import org.textcoherence.analysis.features.lsa.LsaFeatureProvider;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.testkit.FeatureExtractorContract;

class LsaContractTest extends FeatureExtractorContract {
  @Override
  protected FeatureExtractorProvider provider() {
    return new LsaFeatureProvider();
  }
}
