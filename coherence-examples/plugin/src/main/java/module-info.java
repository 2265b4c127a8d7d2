/** On the module path providers are named here; on the class path, in META-INF/services. */
module org.textcoherence.sample {
  requires org.textcoherence.api;

  provides org.textcoherence.spi.FeatureExtractorProvider with
      org.textcoherence.sample.BreathProvider,
      org.textcoherence.sample.RhythmProvider;
  provides org.textcoherence.spi.ParserProvider with
      org.textcoherence.sample.SimpleParserProvider;
}
