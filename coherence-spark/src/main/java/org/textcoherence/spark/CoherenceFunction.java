package org.textcoherence.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.model.Model;
import org.textcoherence.score.Score;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * A Spark SQL function from a text to its score. It gives null for a null text, for an undefined
 * score and, with a warning in the log, for a text past the limit: one row does not end a job.
 */
public final class CoherenceFunction implements UDF1<String, Double> {
  private static final long serialVersionUID = 3L;

  private final ShippedModel model;
  private final String markup;

  /**
   * Takes its choices from the active session's {@code spark.coherence.model}, {@code .markup},
   * {@code .space}, {@code .threads}, {@code .withoutChecks} and {@code .setting.KEY}. PySpark's
   * {@code registerJavaFunction} calls this.
   */
  public CoherenceFunction() {
    this(new SessionOptions());
  }

  private CoherenceFunction(SessionOptions options) {
    this(
        ShippedModel.named(options.text("model", Model.bundledNames().get(0)))
            .withSettings(Map.of("space", options.text("space", "")))
            .withSettings(options.under("setting."))
            .withoutChecks(options.list("withoutChecks"))
            .withThreads(options.integer("threads", Integer.MAX_VALUE)),
        options.text("markup", "plain"));
  }

  private CoherenceFunction(ShippedModel model, String markup) {
    this.model = model;
    this.markup = markup;
    // A bad name fails on the driver.
    textOf("");
  }

  /**
   * Uses a bundled model, else a plugin's such as {@code neural}, else the file of this name on the
   * driver or among those of {@code --files}. A file is checked now, and travels with the function.
   */
  public static CoherenceFunction of(String nameOrFile) {
    return new CoherenceFunction(ShippedModel.named(nameOrFile), "plain");
  }

  /** Uses a model file on the driver. */
  public static CoherenceFunction of(Path file) {
    return of(file.toAbsolutePath().toString());
  }

  /** For a model that was trained in an LSA space of its own: says where executors find that. */
  public CoherenceFunction withSpace(String fileOnExecutors) {
    return withSetting("space", fileOnExecutors);
  }

  /**
   * Sets a stage's setting, such as {@code neural.model}. The value may name what {@code --files}
   * or {@code --archives} sent.
   */
  public CoherenceFunction withSetting(String key, String value) {
    return new CoherenceFunction(model.withSettings(Map.of(key, value)), markup);
  }

  /** Limits the threads of a language model in each executor, which else has one per processor. */
  public CoherenceFunction withThreads(int most) {
    return new CoherenceFunction(model.withThreads(most), markup);
  }

  /** Reads the texts as {@code plain}, which is the default, {@code markdown} or {@code html}. */
  public CoherenceFunction withMarkup(String name) {
    return new CoherenceFunction(model, name);
  }

  /** Leaves these kinds of problem out of the verdict. */
  public CoherenceFunction withoutChecks(String... kinds) {
    return new CoherenceFunction(model.withoutChecks(List.of(kinds)), markup);
  }

  /** Returns the function that gives the verdict instead of the score. */
  public VerdictFunction verdict() {
    return new VerdictFunction(this);
  }

  /**
   * Returns the function that gives the percentile instead of the score.
   *
   * @throws ConfigurationException if the model gives no percentiles
   */
  public PercentileFunction percentile() {
    return new PercentileFunction(this);
  }

  /** Returns the function that gives the segments instead of the score. */
  public SegmentFunction segments() {
    return new SegmentFunction(this, 1, SegmentOptions.DEFAULT_MAX_SIZE, 0, SegmentFunction.FIELDS);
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
    return read(text, Coherence::score).filter(Score::isDefined).map(Score::value).orElse(null);
  }

  ShippedModel model() {
    return model;
  }

  private Text textOf(String source) {
    return switch (markup.strip().toLowerCase(Locale.ROOT)) {
      case "plain" -> Text.of(source);
      case "markdown" -> Text.ofMarkdown(source);
      case "html" -> Text.ofHtml(source);
      default ->
          throw new ConfigurationException(
              "There is no markup '" + markup + "'. Choose plain, markdown or html");
    };
  }

  /** Does the work on one row, unless that is null or unfit. */
  <T> Optional<T> read(@Nullable String text, BiFunction<Coherence, Text, T> work) {
    if (text == null) {
      return Optional.empty();
    }
    return model.use(
        coherence -> {
          try {
            return Optional.of(work.apply(coherence, textOf(text)));
          } catch (InvalidInputException e) {
            LoggerFactory.getLogger(getClass()).warn("A row gets null: {}", e.getMessage());
            return Optional.empty();
          }
        });
  }
}
