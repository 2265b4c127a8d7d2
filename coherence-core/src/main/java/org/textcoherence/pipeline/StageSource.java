package org.textcoherence.pipeline;

import java.util.function.Function;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.Stage;
import org.textcoherence.support.discovery.Plugin;
import org.textcoherence.support.discovery.StageKind;

/** Where a stage comes from: a provider, or the caller's own instance. */
record StageSource<S extends Stage>(
    String id, Settings defaults, Function<Settings, Guarded<S>> factory) {
  static <S extends Stage> StageSource<S> of(StageKind<S> kind, Plugin<S> plugin, Host host) {
    return new StageSource<>(
        plugin.id(), plugin.defaults(), all -> Guarded.create(kind, plugin, all, host));
  }

  static <S extends Stage> StageSource<S> of(StageKind<S> kind, String id, S instance) {
    return new StageSource<>(id, Settings.none(), all -> Guarded.borrow(kind, id, instance));
  }

  Guarded<S> create(Settings settings) {
    return factory.apply(settings);
  }
}
