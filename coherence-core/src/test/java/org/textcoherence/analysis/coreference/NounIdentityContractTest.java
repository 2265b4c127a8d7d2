package org.textcoherence.analysis.coreference;

import org.textcoherence.spi.CoreferenceResolverProvider;
import org.textcoherence.testkit.CoreferenceResolverContract;

class NounIdentityContractTest extends CoreferenceResolverContract {
  @Override
  protected CoreferenceResolverProvider provider() {
    return new NounIdentityProvider();
  }
}
