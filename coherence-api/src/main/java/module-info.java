import org.jspecify.annotations.NullMarked;

/** The values and service interfaces of Coherence: all that a plugin needs. */
@NullMarked
@SuppressWarnings("module") // Core and svm are built after this module.
module org.textcoherence.api {
  requires static transitive org.jspecify;

  exports org.textcoherence.api;
  exports org.textcoherence.spi;
  exports org.textcoherence.lines to
      org.textcoherence.core,
      org.textcoherence.svm;
}
