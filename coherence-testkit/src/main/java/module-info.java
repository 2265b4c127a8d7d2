import org.jspecify.annotations.NullMarked;

/** Generators and contracts that check a plugin. It is open so that jqwik can run the laws. */
@NullMarked
open module org.textcoherence.testkit {
  requires transitive net.jqwik.api;
  requires transitive org.textcoherence.api;

  exports org.textcoherence.testkit;
  exports org.textcoherence.testkit.fuzz;

  uses org.textcoherence.spi.CoreferenceResolverProvider;
  uses org.textcoherence.spi.FeatureExtractorProvider;
  uses org.textcoherence.spi.ParserProvider;
  uses org.textcoherence.spi.RankerProvider;
  uses org.textcoherence.spi.RoleAssignerProvider;
}
