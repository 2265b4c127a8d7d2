package org.textcoherence.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;

import java.nio.file.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.textcoherence.Coherence;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.model.Model;
import org.textcoherence.score.Score;

/**
 * A Spark SQL function from a text to its score. It gives null for a null text, for an undefined
 * score and, with a warning in the log, for a text past the limit: one row does not end a job.
 */
public final class CoherenceFunction implements UDF1<String, Double> {
  private static final long serialVersionUID = 1L;

  private final ShippedModel model;

  /**
   * Takes the model from the active session's {@code spark.coherence.model}, and any LSA space from
   * its {@code spark.coherence.space}. PySpark's {@code registerJavaFunction} calls this.
   */
  public CoherenceFunction() {
    this(
        ShippedModel.named(configured("model", Model.bundledNames().get(0)))
            .withSpace(configured("space", "")));
  }

  private CoherenceFunction(ShippedModel model) {
    this.model = model;
  }

  /** Uses a bundled model or, failing that, the file of this name on the driver. */
  public static CoherenceFunction of(String nameOrFile) {
    return new CoherenceFunction(ShippedModel.named(nameOrFile));
  }

  /**
   * Uses a model file on the driver. It is checked now, and travels with the function.
   *
   * @throws org.textcoherence.api.ModelFileException if it cannot be read
   */
  public static CoherenceFunction of(Path file) {
    return new CoherenceFunction(ShippedModel.read(file));
  }

  /** For a model that was trained in an LSA space of its own: says where executors find that. */
  public CoherenceFunction withSpace(String fileOnExecutors) {
    return new CoherenceFunction(model.withSpace(fileOnExecutors));
  }

  /** Returns the column of the texts' scores. */
  public Column apply(Column text) {
    return functions.udf(this, DoubleType).withName("coherence").apply(text);
  }

  /** Makes the function known to SQL under the name. */
  public void register(SparkSession session, String name) {
    session.udf().register(name, this, DoubleType);
  }

  @Override
  public @Nullable Double call(@Nullable String text) {
    if (text == null) {
      return null;
    }
    Coherence coherence = model.coherence();
    try {
      Score score = coherence.score(text);
      return score.isDefined() ? score.value() : null;
    } catch (InvalidInputException e) {
      LoggerFactory.getLogger(CoherenceFunction.class).warn("A row gets null: {}", e.getMessage());
      return null;
    }
  }

  private static String configured(String key, String otherwise) {
    return SparkSession.active().conf().get("spark.coherence." + key, otherwise);
  }
}
