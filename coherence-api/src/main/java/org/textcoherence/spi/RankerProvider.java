package org.textcoherence.spi;

/** The service through which a {@link Ranker} is found. */
public interface RankerProvider extends Provider<Ranker> {}
