package org.textcoherence.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.score.Score;

/**
 * A Spark SQL function from a text to the percentile of its score, from 0 to 100. It is null where
 * the score is. {@link CoherenceFunction#percentile()} makes one.
 */
public final class PercentileFunction implements UDF1<String, Double> {
  private static final long serialVersionUID = 1L;

  private final CoherenceFunction scores;

  /** Is set up as {@link CoherenceFunction#CoherenceFunction()} is, for PySpark. */
  public PercentileFunction() {
    this(new CoherenceFunction());
  }

  PercentileFunction(CoherenceFunction scores) {
    scores.model().checkHasPercentiles();
    this.scores = scores;
  }

  /** Returns the column of the texts' percentiles. */
  public Column apply(Column text) {
    return functions.udf(this, DoubleType).withName("coherence_percentile").apply(text);
  }

  /** Makes the function known to SQL under the name. */
  public void register(SparkSession session, String name) {
    session.udf().register(name, this, DoubleType);
  }

  @Override
  public @Nullable Double call(@Nullable String text) {
    return scores
        .read(text, Coherence::score)
        .filter(Score::isDefined)
        .map(score -> score.percentile().orElseThrow())
        .orElse(null);
  }
}
