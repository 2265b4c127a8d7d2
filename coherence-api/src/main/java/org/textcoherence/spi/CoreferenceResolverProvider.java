package org.textcoherence.spi;

/** The service through which a {@link CoreferenceResolver} is found. */
public interface CoreferenceResolverProvider extends Provider<CoreferenceResolver> {}
