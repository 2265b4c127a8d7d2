package org.textcoherence.sample;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import org.textcoherence.api.Token;
import org.textcoherence.spi.ParserProvider;
import org.textcoherence.testkit.ParserContract;

class SimpleParserTest extends ParserContract {
  @Override
  protected ParserProvider provider() {
    return new SimpleParserProvider();
  }

  @Example
  void wordOrderGivesTheRelations() {
    assertThat(stage().parse("Storms damaged piers in May").sentence(0).tokens())
        .extracting(Token::relation)
        .containsExactly("nsubj", "root", "obj", "dep", "obl");
  }
}
