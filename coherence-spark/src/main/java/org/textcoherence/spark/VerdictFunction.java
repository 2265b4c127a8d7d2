package org.textcoherence.spark;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/**
 * A Spark SQL function from a text to its verdict, a {@code struct<passes: boolean, problems:
 * array<struct<kind: string, start: int, end: int, message: string>>, skipped: array<string>>}.
 * Offsets count code points, as Spark does. A null text, or one past the limit, gives null. {@link
 * CoherenceFunction#verdict()} makes one.
 */
public final class VerdictFunction implements UDF1<String, Row> {
  private static final long serialVersionUID = 1L;

  private final CoherenceFunction source;

  /** Is set up as {@link CoherenceFunction#CoherenceFunction()} is, for PySpark. */
  public VerdictFunction() {
    this(new CoherenceFunction());
  }

  VerdictFunction(CoherenceFunction source) {
    this.source = source;
  }

  /** Returns the column of the texts' verdicts. */
  public Column apply(Column text) {
    return functions.udf(this, type()).withName("coherence_verdict").apply(text);
  }

  /** Makes the function known to SQL under the name. */
  public void register(SparkSession session, String name) {
    session.udf().register(name, this, type());
  }

  @Override
  public @Nullable Row call(@Nullable String text) {
    return source.read(text, VerdictFunction::check).orElse(null);
  }

  private static Row check(Coherence coherence, Text text) {
    Verdict verdict = coherence.check(text);
    String whole = text.source().orElseThrow();
    List<Row> problems = verdict.problems().stream().map(each -> rowOf(each, whole)).toList();
    return RowFactory.create(verdict.passes(), problems, verdict.skipped());
  }

  private static Row rowOf(Problem problem, String whole) {
    return RowFactory.create(
        problem.kind(),
        whole.codePointCount(0, problem.start()),
        whole.codePointCount(0, problem.end()),
        problem.message());
  }

  private static StructType type() {
    StructType problem =
        new StructType()
            .add("kind", StringType)
            .add("start", IntegerType)
            .add("end", IntegerType)
            .add("message", StringType);
    return new StructType()
        .add("passes", BooleanType)
        .add("problems", createArrayType(problem))
        .add("skipped", createArrayType(StringType));
  }
}
