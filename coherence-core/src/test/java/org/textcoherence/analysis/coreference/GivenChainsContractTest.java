package org.textcoherence.analysis.coreference;

import org.textcoherence.spi.CoreferenceResolverProvider;
import org.textcoherence.testkit.CoreferenceResolverContract;

class GivenChainsContractTest extends CoreferenceResolverContract {
  @Override
  protected CoreferenceResolverProvider provider() {
    return new GivenChainsProvider();
  }
}
