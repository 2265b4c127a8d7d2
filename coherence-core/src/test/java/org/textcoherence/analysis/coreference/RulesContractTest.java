package org.textcoherence.analysis.coreference;

import org.textcoherence.spi.CoreferenceResolverProvider;
import org.textcoherence.testkit.CoreferenceResolverContract;

class RulesContractTest extends CoreferenceResolverContract {
  @Override
  protected CoreferenceResolverProvider provider() {
    return new RulesProvider();
  }
}
