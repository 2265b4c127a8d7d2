package org.textcoherence.spark;

import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.slf4j.LoggerFactory;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.model.Model;
import org.textcoherence.spi.Host;
import org.textcoherence.spi.ModelProvider;
import org.textcoherence.text.Limits;

/** A model on its way to the executors: the name of one in a jar, or the bytes of a file. */
final class ShippedModel implements Serializable {
  private static final long serialVersionUID = 3L;
  private static final int MODELS_PER_EXECUTOR = 8;

  // Each task gets its own copy of a function, so only a static field outlives it.
  private static final ModelCache<Coherence> LOADED =
      new ModelCache<>(MODELS_PER_EXECUTOR, Coherence::close);

  private final String name;

  /** Empty for a model in a jar. */
  private final byte[] file;

  private final TreeMap<String, String> settings;
  private final TreeSet<String> checksOff;
  private final int threads;
  private final String digest;
  private transient volatile boolean used;

  private ShippedModel(
      String name,
      byte[] file,
      Map<String, String> settings,
      Collection<String> checksOff,
      int threads) {
    this.name = name;
    this.file = file;
    this.settings = new TreeMap<>(settings);
    this.checksOff = new TreeSet<>(checksOff);
    this.threads = threads;
    this.digest = Hashing.sha256().hashBytes(file).toString();
  }

  static ShippedModel named(String nameOrFile) {
    boolean inAJar = isInAJar(nameOrFile);
    String name = inAJar ? nameOrFile : ShippedFiles.locate(nameOrFile);
    return new ShippedModel(
        name, inAJar ? new byte[0] : read(name), Map.of(), List.of(), Integer.MAX_VALUE);
  }

  private static boolean isInAJar(String name) {
    return Model.bundledNames().contains(name)
        || ServiceLoader.load(ModelProvider.class, ModelProvider.class.getClassLoader()).stream()
            .anyMatch(provider -> provider.get().id().equals(name));
  }

  private static byte[] read(String file) {
    // This checks the file, and for a mistyped name lists the bundled models.
    Model.named(file, Limits.defaults());
    try {
      return Files.readAllBytes(Path.of(file));
    } catch (IOException e) {
      throw new ModelFileException("Cannot read the model " + file + ": " + e, e);
    }
  }

  /** An empty value leaves the setting to the model. */
  ShippedModel withSettings(Map<String, String> more) {
    Map<String, String> all = new TreeMap<>(settings);
    all.putAll(more);
    all.values().removeIf(String::isEmpty);
    return new ShippedModel(name, file, all, checksOff, threads);
  }

  ShippedModel withoutChecks(List<String> kinds) {
    return new ShippedModel(
        name, file, settings, Sets.union(checksOff, Set.copyOf(kinds)), threads);
  }

  ShippedModel withThreads(int most) {
    return new ShippedModel(
        name, file, settings, checksOff, Host.defaults().withThreads(most).threads());
  }

  void checkHasPercentiles() {
    if (!model().hasPercentiles()) {
      throw new ConfigurationException(
          "The model " + name + " gives no percentiles. Train it on 30 texts or more");
    }
  }

  /** Does work with this JVM's one instance for the model, which may be closed afterwards. */
  <T> T use(Function<Coherence, T> work) {
    boolean again = used;
    used = true;
    return LOADED.use(List.of(name, digest, settings, checksOff, threads), again, this::load, work);
  }

  private Model model() {
    return file.length == 0
        ? Model.named(name, Limits.defaults())
        : Model.load(new ByteArrayInputStream(file), name, Limits.defaults());
  }

  private Coherence load() {
    LoggerFactory.getLogger(CoherenceFunction.class).info("Loading the coherence model {}", name);
    Host machine = Host.defaults();
    Coherence.Builder builder =
        Coherence.builder()
            .model(model())
            .withoutChecks(checksOff.toArray(String[]::new))
            .host(machine.withThreads(Math.min(threads, machine.threads())));
    settings.forEach((key, value) -> builder.setting(key, ShippedFiles.locate(value)));
    return builder.build();
  }
}
