import org.jspecify.annotations.NullMarked;

/** The default parser of Coherence, with its models inside. */
@NullMarked
module org.textcoherence.opennlp {
  requires transitive org.textcoherence.api;
  requires org.apache.opennlp.tools;
  // OpenNLP is an automatic module, so it cannot ask for its own logger.
  requires org.slf4j;

  exports org.textcoherence.opennlp;

  provides org.textcoherence.spi.ParserProvider with
      org.textcoherence.opennlp.OpenNlpParserProvider;
}
