import org.jspecify.annotations.NullMarked;

/** The model {@code neural} of Coherence, and the language model that it reads with. */
@NullMarked
module org.textcoherence.neural {
  requires transitive org.textcoherence.api;
  requires com.fasterxml.jackson.databind;
  requires com.microsoft.onnxruntime;
  requires org.slf4j;

  exports org.textcoherence.neural;

  provides org.textcoherence.spi.FeatureExtractorProvider with
      org.textcoherence.neural.NeuralExtractorProvider;
  provides org.textcoherence.spi.ModelProvider with
      org.textcoherence.neural.NeuralModelProvider;
}
