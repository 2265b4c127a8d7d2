package org.textcoherence.cli.command;

import org.textcoherence.text.Limits;
import picocli.CommandLine.Option;

/** The limit of the commands that search for an order. */
final class OrderLimitFlags {
  @Option(
      names = "--max-sentences",
      paramLabel = "N",
      order = 404,
      description = "The most sentences or paragraphs to order. Default: ${DEFAULT-VALUE}.")
  int maxSentences = Limits.defaults().sentencesToOrder();

  Limits limits(InputFlags input) {
    return input
        .limits()
        .withSentencesToOrder(InputFlags.positive("--max-sentences", maxSentences));
  }
}
