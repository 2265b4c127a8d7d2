package org.textcoherence.corenlp;

import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.textcoherence.spi.CoreferenceResolverProvider;
import org.textcoherence.testkit.CoreferenceResolverContract;

@Tag("corenlp-models")
@PropertyDefaults(tries = 15)
@AddLifecycleHook(SkipLocaleLaw.class)
class CoreNlpResolverContractTest extends CoreferenceResolverContract {
  @Override
  protected CoreferenceResolverProvider provider() {
    return new CoreNlpResolverProvider();
  }
}
