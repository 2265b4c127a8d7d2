package org.textcoherence.spark;

import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * A Spark SQL function from a text to its segments, an {@code array<struct<start: int, end: int,
 * text: string, entities: array<string>, headings: array<string>, table_header: string,
 * code_language: string>>}. Offsets and sizes count code points, as Spark does. A null text, or one
 * past the limit, gives null. {@link CoherenceFunction#segments()} makes one.
 */
public final class SegmentFunction implements UDF1<String, List<Row>> {
  private static final long serialVersionUID = 2L;

  static final List<String> FIELDS =
      List.of("start", "end", "text", "entities", "headings", "table_header", "code_language");

  /** A PySpark job declares the fields and crashes on any other, so this list must never grow. */
  private static final List<String> DEFAULT_FIELDS = FIELDS.subList(0, 4);

  private final CoherenceFunction source;
  private final double granularity;
  private final int maxSize;
  private final int overlap;
  private final ArrayList<String> fields;

  /**
   * Is set up as {@link CoherenceFunction#CoherenceFunction()} is, for PySpark, and also by {@code
   * spark.coherence.granularity}, {@code .maxSize}, {@code .overlap} and {@code .segmentFields}.
   */
  public SegmentFunction() {
    this(new SessionOptions());
  }

  private SegmentFunction(SessionOptions session) {
    this(
        new CoherenceFunction(),
        session.number("granularity", 1),
        session.integer("maxSize", SegmentOptions.DEFAULT_MAX_SIZE),
        session.integer("overlap", 0),
        session.list("segmentFields"));
  }

  SegmentFunction(
      CoherenceFunction source, double granularity, int maxSize, int overlap, List<String> fields) {
    this.source = source;
    this.granularity = granularity;
    this.maxSize = maxSize;
    this.overlap = overlap;
    this.fields = new ArrayList<>(fields.isEmpty() ? DEFAULT_FIELDS : fields);
    if (!FIELDS.containsAll(fields)) {
      throw new ConfigurationException(
          "spark.coherence.segmentFields is " + fields + "; choose among " + FIELDS);
    }
    // A bad number fails on the driver.
    options();
  }

  /** Gives finer cuts above 1, or coarser ones below. */
  public SegmentFunction withGranularity(double factor) {
    return new SegmentFunction(source, factor, maxSize, overlap, fields);
  }

  /** Sets the largest size of a segment, its overlap included. */
  public SegmentFunction withMaxSize(int size) {
    return new SegmentFunction(source, granularity, size, overlap, fields);
  }

  /** Sets the most that a segment repeats of the one before it. */
  public SegmentFunction withOverlap(int size) {
    return new SegmentFunction(source, granularity, maxSize, size, fields);
  }

  /** Returns the column of the texts' segments. */
  public Column apply(Column text) {
    return functions.udf(this, type()).withName("coherence_segments").apply(text);
  }

  /** Makes the function known to SQL under the name. */
  public void register(SparkSession session, String name) {
    session.udf().register(name, this, type());
  }

  @Override
  public @Nullable List<Row> call(@Nullable String text) {
    return source.read(text, this::cut).orElse(null);
  }

  private List<Row> cut(Coherence coherence, Text text) {
    String whole = text.source().orElseThrow();
    List<Row> rows = new ArrayList<>();
    int unitsBefore = 0;
    int start = 0;
    for (Segment segment : coherence.segment(text, options()).segments()) {
      start += whole.codePointCount(unitsBefore, segment.start());
      unitsBefore = segment.start();
      int end = start + codePoints(segment.text());
      Object[] all = {
        start,
        end,
        segment.text(),
        segment.entities(),
        segment.headings(),
        segment.tableHeader().orElse(null),
        segment.codeLanguage().orElse(null)
      };
      rows.add(RowFactory.create(fields.stream().map(name -> all[FIELDS.indexOf(name)]).toArray()));
    }
    return rows;
  }

  private SegmentOptions options() {
    return SegmentOptions.defaults()
        .withGranularity(granularity)
        .withMaxSize(maxSize)
        .withOverlap(overlap)
        .withCounter(SegmentFunction::codePoints);
  }

  private static int codePoints(String text) {
    return text.codePointCount(0, text.length());
  }

  private DataType type() {
    StructType segment = new StructType();
    for (String name : fields) {
      segment =
          segment.add(
              name,
              switch (name) {
                case "start", "end" -> IntegerType;
                case "entities", "headings" -> createArrayType(StringType);
                default -> StringType;
              });
    }
    return createArrayType(segment);
  }
}
