package org.textcoherence.model;

import com.google.common.collect.ImmutableList;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Scorer;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.spi.ModelProvider;
import org.textcoherence.spi.Ranker;
import org.textcoherence.text.Limits;

/** What training leaves: a pipeline's recipe and a way to turn its features into a score. */
public final class Model {
  private static final ImmutableList<String> BUNDLED =
      ImmutableList.of("general", "summary", "paper", "lsa", "graph");

  private final Recipe recipe;
  private final Weights weights;
  private final SortedMap<String, String> provenance;
  private final Percentiles percentiles;
  private final FeatureVector thresholds;

  Model(
      Recipe recipe,
      Weights weights,
      Map<String, String> provenance,
      Percentiles percentiles,
      FeatureVector thresholds) {
    this.thresholds = thresholds;
    this.recipe = recipe;
    this.weights = weights;
    this.provenance = Collections.unmodifiableSortedMap(new TreeMap<>(provenance));
    this.percentiles = percentiles;
  }

  /** Returns a model of weights that were learnt, imported or chosen for the recipe's features. */
  public static Model of(Recipe recipe, Scorer scorer) {
    return new Model(recipe, Weights.of(scorer), Map.of(), Percentiles.NONE, FeatureVector.empty());
  }

  /** Returns the names of the bundled models. The first is the default. */
  public static List<String> bundledNames() {
    return BUNDLED;
  }

  /**
   * Returns a model that comes with the library.
   *
   * @throws ConfigurationException if none has the name
   */
  public static Model bundled(String name) {
    if (!BUNDLED.contains(name)) {
      throw unknown("There is no bundled model '" + name + "'");
    }
    String resource = name + ".model";
    InputStream in = Model.class.getResourceAsStream(resource);
    if (in == null) {
      throw new ModelFileException(
          "The bundled " + resource + " is missing; keep coherence-core's resources in your jar");
    }
    return ModelFile.read(() -> in, resource, Limits.defaults());
  }

  /**
   * Returns the bundled model of this name, else a plugin's, else the one in the file of this name.
   *
   * @throws ConfigurationException if there is none
   */
  public static Model named(String nameOrFile, Limits limits) {
    return named(nameOrFile, limits, ModelProvider.class.getClassLoader());
  }

  /** Does as {@link #named(String, Limits)} does, and looks for plugins in this class loader. */
  public static Model named(String nameOrFile, Limits limits, ClassLoader plugins) {
    if (BUNDLED.contains(nameOrFile)) {
      return bundled(nameOrFile);
    }
    ShippedModels shipped = new ShippedModels(plugins);
    Optional<Model> ofPlugin = shipped.find(nameOrFile, limits);
    if (ofPlugin.isPresent()) {
      return ofPlugin.get();
    } else if (new File(nameOrFile).exists()) {
      return load(Path.of(nameOrFile), limits);
    } else if (nameOrFile.equals("neural")) {
      throw new ConfigurationException(
          "The model 'neural' is not on the class path. Add the dependency org.textcoherence:coherence-neural."
              + " On the command line, name a folder of its jars with --plugins");
    }
    String others =
        shipped.names().isEmpty() ? "" : ". Plugins ship " + String.join(", ", shipped.names());
    throw unknown("There is no model or file '" + nameOrFile + "'" + others);
  }

  /**
   * Reads a model file.
   *
   * @throws ModelFileException if it is missing, truncated, altered, too new or too large
   */
  public static Model load(Path file) {
    return load(file, Limits.defaults());
  }

  /** Reads a model file that may be as large as the limits allow. */
  public static Model load(Path file, Limits limits) {
    return ModelFile.read(() -> Files.newInputStream(file), file.toString(), limits);
  }

  /** Reads a model from a stream, such as a resource, and closes it. Messages use the name. */
  public static Model load(InputStream in, String name, Limits limits) {
    return ModelFile.read(() -> in, name, limits);
  }

  /**
   * Writes the model. A failure or an interrupt leaves the old file as it was.
   *
   * @throws ModelFileException if it cannot be written
   */
  public void save(Path file) {
    ModelFile.write(this, file);
  }

  /** Returns the stages and settings that the model was trained with. */
  public Recipe recipe() {
    return recipe;
  }

  /** Returns the scorer, unless it is a plugin's that only its ranker can restore. */
  public Optional<Scorer> scorer() {
    return Optional.ofNullable(weights.scorer());
  }

  /** Returns the scorer as a ranker restores it. */
  public Scorer restore(Ranker ranker) {
    return ranker.restore(weights.payload().clone());
  }

  /** Returns where the model came from, under keys such as {@code data} and {@code seed}. */
  public SortedMap<String, String> provenance() {
    return provenance;
  }

  /** Returns this model with one more entry in its {@link #provenance()}, or one changed. */
  public Model withProvenance(String key, Object value) {
    Map<String, String> more = new TreeMap<>(provenance);
    more.put(key, value.toString());
    return new Model(recipe, weights, more, percentiles, thresholds);
  }

  /**
   * Returns this model with percentiles among texts that got these scores from it. With under 30
   * defined scores it gives no percentiles.
   */
  public Model withReference(List<Score> scores) {
    return new Model(recipe, weights, provenance, Percentiles.among(scores), thresholds);
  }

  /** Returns a score of this model with its percentile, if it can have one. */
  public Score withPercentile(Score score, Supplier<FeatureVector> style) {
    return percentiles.place(score, style);
  }

  /** Returns whether the model has reference texts, and so gives percentiles. */
  public boolean hasPercentiles() {
    return !percentiles.isEmpty();
  }

  /**
   * Returns the median score of the reference texts with about so many sentences, if length alone
   * decides it.
   */
  public OptionalDouble median(int sentences) {
    return percentiles.median(sentences);
  }

  /**
   * Returns the least severity at which a fault is a finding, by names such as {@code
   * health:stuffing/stuffing}: the feature and the kind. Any other threshold is 0.
   */
  public FeatureVector thresholds() {
    return thresholds;
  }

  /** Returns this model with other {@link #thresholds()}. */
  public Model withThresholds(FeatureVector others) {
    return new Model(recipe, weights, provenance, percentiles, others);
  }

  /**
   * Returns this model with percentiles among these defined scores. Given 500, a text is compared
   * with what is usual for its {@link Style}, of which there is one for each score.
   */
  public Model withReference(List<Score> scores, List<FeatureVector> styles) {
    return new Model(recipe, weights, provenance, Percentiles.among(scores, styles), thresholds);
  }

  Weights weights() {
    return weights;
  }

  Percentiles percentiles() {
    return percentiles;
  }

  private static ConfigurationException unknown(String problem) {
    return new ConfigurationException(
        problem
            + ". The bundled models are "
            + String.join(", ", BUNDLED)
            + "; for another, give its file, or add its plugin (--plugins on the command line)");
  }

  @Override
  public String toString() {
    return "Model of " + recipe;
  }
}
