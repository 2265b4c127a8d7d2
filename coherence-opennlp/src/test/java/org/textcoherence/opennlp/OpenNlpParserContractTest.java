package org.textcoherence.opennlp;

import org.textcoherence.spi.ParserProvider;
import org.textcoherence.testkit.ParserContract;

class OpenNlpParserContractTest extends ParserContract {
  @Override
  protected ParserProvider provider() {
    return new OpenNlpParserProvider();
  }
}
