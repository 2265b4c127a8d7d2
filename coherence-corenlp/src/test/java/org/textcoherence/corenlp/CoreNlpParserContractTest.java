package org.textcoherence.corenlp;

import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.textcoherence.spi.ParserProvider;
import org.textcoherence.testkit.ParserContract;

@Tag("corenlp-models")
@AddLifecycleHook(SkipLocaleLaw.class)
class CoreNlpParserContractTest extends ParserContract {
  @Override
  protected ParserProvider provider() {
    return new CoreNlpParserProvider();
  }
}
