package org.textcoherence.spi;

/** The service through which a {@link Parser} is found. */
public interface ParserProvider extends Provider<Parser> {}
