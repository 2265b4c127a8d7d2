import org.jspecify.annotations.NullMarked;

/** The values and service interfaces of Coherence: all that a plugin needs. */
@NullMarked
module org.textcoherence.api {
  requires static transitive org.jspecify;

  exports org.textcoherence.api;
  exports org.textcoherence.spi;
}
