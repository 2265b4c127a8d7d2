package org.textcoherence.spi;

/** The service through which a {@link FeatureExtractor} is found. */
public interface FeatureExtractorProvider extends Provider<FeatureExtractor> {}
