package org.textcoherence.spark;

import com.google.common.cache.CacheBuilder;
import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.textcoherence.Coherence;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.model.Model;
import org.textcoherence.text.Limits;

/** A model on its way to the executors: the name of a bundled one, or the bytes of a file. */
final class ShippedModel implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MODELS_PER_EXECUTOR = 8;

  // Each task gets its own copy of a function, so only a static field outlives it.
  private static final ConcurrentMap<List<String>, Coherence> LOADED =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumSize(MODELS_PER_EXECUTOR)
          .<List<String>, Coherence>build()
          .asMap();

  private final String name;

  /** Empty for a bundled model. */
  private final byte[] file;

  /** Empty for the space that the model names. */
  private final String space;

  private final String digest;
  private transient volatile @Nullable Coherence coherence;

  private ShippedModel(String name, byte[] file, String space) {
    this.name = name;
    this.file = file;
    this.space = space;
    this.digest = Hashing.sha256().hashBytes(file).toString();
  }

  static ShippedModel named(String nameOrFile) {
    if (Model.bundledNames().contains(nameOrFile)) {
      return new ShippedModel(nameOrFile, new byte[0], "");
    }
    // For a mistyped name, this lists the bundled models.
    Model.named(nameOrFile, Limits.defaults());
    return copyOf(Path.of(nameOrFile));
  }

  static ShippedModel read(Path file) {
    Model.load(file);
    return copyOf(file);
  }

  private static ShippedModel copyOf(Path file) {
    try {
      return new ShippedModel(file.toString(), Files.readAllBytes(file), "");
    } catch (IOException e) {
      throw new ModelFileException("Cannot read the model " + file + ": " + e, e);
    }
  }

  ShippedModel withSpace(String fileOnExecutors) {
    return new ShippedModel(name, file, fileOnExecutors);
  }

  /** Returns this JVM's one instance for the model. */
  Coherence coherence() {
    Coherence known = coherence;
    if (known == null) {
      known = LOADED.computeIfAbsent(List.of(name, digest, space), unused -> load());
      coherence = known;
    }
    return known;
  }

  private Coherence load() {
    LoggerFactory.getLogger(CoherenceFunction.class).info("Loading the coherence model {}", name);
    Model model =
        file.length == 0
            ? Model.bundled(name)
            : Model.load(new ByteArrayInputStream(file), name, Limits.defaults());
    Coherence.Builder builder = Coherence.builder().model(model);
    return (space.isEmpty() ? builder : builder.setting("space", space)).build();
  }
}
