package org.textcoherence.neural.internal;

import static org.textcoherence.neural.internal.llama.LanguageModel.CONFIG;
import static org.textcoherence.neural.internal.llama.LanguageModel.TOKENIZER;
import static org.textcoherence.neural.internal.llama.LanguageModel.WEIGHTS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.internal.hub.Checksums;
import org.textcoherence.neural.internal.hub.Fetcher;
import org.textcoherence.neural.internal.hub.Hub;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.neural.internal.llama.Architecture;
import org.textcoherence.neural.internal.onnx.Session;
import org.textcoherence.spi.ProgressListener;

/**
 * The folder that holds a language model's files.
 *
 * @param checksum the SHA-256 of the weights, by which a trained model knows them again
 */
public record ModelFolder(Path path, String checksum) {
  private static final List<String> FILES = List.of(CONFIG, TOKENIZER, WEIGHTS);

  /**
   * Returns the folder of this name or, failing that, fetches the hub's model of this name. What
   * could not run is refused before its weights are downloaded.
   */
  public static ModelFolder find(String name, Hub hub, ProgressListener progress) {
    Session.checkRuntime();
    if (new File(name).isDirectory()) {
      return of(Path.of(name));
    }
    Repository repository =
        Repository.named(name)
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The setting neural.model is '"
                            + name
                            + "'; it must be a folder, or a model on the Hugging Face hub such as "
                            + Repository.DEFAULT.name()));
    Fetcher fetcher = new Fetcher(hub, repository, FILES, progress);
    Architecture.read(fetcher.fetch(CONFIG));
    fetcher.fetch(TOKENIZER);
    Path folder = fetcher.fetch(WEIGHTS).resolveSibling("");
    String pinned = repository.checksums().get(WEIGHTS);
    return pinned == null ? of(folder) : new ModelFolder(folder, pinned);
  }

  /** Returns whether these are the weights of the default language model. */
  public boolean isDefault() {
    return checksum.equals(Repository.DEFAULT.checksums().get(WEIGHTS));
  }

  private static ModelFolder of(Path folder) {
    List<String> missing = FILES.stream().filter(f -> !Files.exists(folder.resolve(f))).toList();
    if (!missing.contains(CONFIG)) {
      Architecture.read(folder.resolve(CONFIG));
    }
    if (!missing.isEmpty()) {
      throw new ModelFileException(
          "The language model in "
              + folder
              + " lacks "
              + String.join(", ", missing)
              + ". Put "
              + String.join(", ", FILES)
              + " there; weights in several shards are not read");
    }
    try {
      return new ModelFolder(folder, Checksums.sha256(folder.resolve(WEIGHTS)));
    } catch (IOException e) {
      throw new ModelFileException("The weights in " + folder + " cannot be read: " + e, e);
    }
  }
}
