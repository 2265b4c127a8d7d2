package org.textcoherence.pipeline;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.PluginException;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.Stage;
import org.textcoherence.support.discovery.Plugin;
import org.textcoherence.support.discovery.StageKind;

/**
 * A stage whose every failure is reported with its id and its jar.
 *
 * @param label how messages name the stage
 * @param owned whether the pipeline made the stage, and so closes it
 */
record Guarded<S extends Stage>(String id, String label, S stage, boolean owned) {
  /** The id that a recipe records for a stage that was given as an instance. */
  static final String INSTANCE = "instance";

  /** Creates a provider's stage from those of the settings that it declares. */
  static <S extends Stage> Guarded<S> create(
      StageKind<S> kind, Plugin<S> plugin, Settings all, Host host) {
    Map<String, String> own = new TreeMap<>(plugin.defaults().asMap());
    own.replaceAll((key, fallback) -> all.asMap().getOrDefault(key, fallback));
    String label = "The " + kind + " " + plugin;
    S stage = attempt(label, () -> plugin.provider().create(Settings.of(own), host));
    return new Guarded<>(plugin.id(), label, stage, true);
  }

  static <S extends Stage> Guarded<S> borrow(StageKind<S> kind, String id, S stage) {
    String label = "The " + kind + " '" + id + "' (" + stage.getClass().getName() + ")";
    return new Guarded<>(id, label, stage, false);
  }

  static <T> T attempt(String label, Supplier<T> call) {
    T result;
    try {
      result = call.get();
    } catch (CoherenceException | CancellationException e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw new PluginException(label + " failed: " + e + ". Fix it or choose another", e);
    }
    if (result == null) {
      throw new PluginException(label + " returned null. Fix it or choose another");
    }
    return result;
  }

  <T> T call(Function<S, T> call) {
    return attempt(label, () -> call.apply(stage));
  }

  /** Returns the stage that this one turns into, such as by fitting, under the same name. */
  Guarded<S> derive(UnaryOperator<S> change) {
    S changed = call(change);
    return changed == stage ? this : new Guarded<>(id, label, changed, true);
  }

  PluginException broke(String law) {
    return new PluginException(label + " broke its contract: " + law);
  }

  void close() {
    if (owned) {
      call(
          open -> {
            open.close();
            return true;
          });
    }
  }
}
