package org.textcoherence.spark;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.textcoherence.spark.Samples.TEXTS;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalSparkIT {
  @Test
  void scoresEqualTheLibrarys(@TempDir Path folder) throws Exception {
    String own = Samples.saveModel(folder.resolve("my.model"), 2).toString();
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .getOrCreate()) {
      // Spark would evaluate a plain local table on the driver, without any task.
      Dataset<Row> texts =
          spark
              .createDataset(spark.createDataset(TEXTS, Encoders.STRING()).rdd(), Encoders.STRING())
              .toDF("text");
      texts.createOrReplaceTempView("texts");

      new CoherenceFunction().register(spark, "coherence");
      assertThat(scores(spark.sql("SELECT coherence(text) FROM texts")))
          .isEqualTo(Samples.scores("general"));
      assertThat(scores(texts.select(CoherenceFunction.of(own).apply(col("text")))))
          .isEqualTo(Samples.scores(own));

      assertThat(scores(texts.select(new CoherenceFunction().percentile().apply(col("text")))))
          .isEqualTo(Samples.percentiles());
      checkSegments(spark);
      checkVerdicts(spark);

      // This is what PySpark's registerJavaFunction does.
      spark.conf().set("spark.coherence.model", own);
      spark.udf().registerJava("own", CoherenceFunction.class.getName(), null);
      assertThat(scores(spark.sql("SELECT own(text) FROM texts"))).isEqualTo(Samples.scores(own));
    }
  }

  private static void checkVerdicts(SparkSession spark) {
    String cutOff = "😀 The storm hit the coast. It flooded the roads and the";
    Dataset<String> texts =
        spark.createDataset(Arrays.asList("Yes.", cutOff, " ", null), Encoders.STRING());
    new VerdictFunction().register(spark, "verdict");

    assertThat(texts.selectExpr("verdict(value).passes").collectAsList())
        .extracting(row -> row.get(0))
        .containsExactly(true, false, false, null);
    assertThat(
            texts
                .selectExpr("inline(verdict(value).problems)", "length(value) AS length")
                .where("kind = 'cut-off' AND end = length")
                .count())
        .isOne();

    spark.conf().set("spark.coherence.withoutCheck", "cut-off");
    assertThatThrownBy(VerdictFunction::new)
        .hasMessageContainingAll("spark.coherence.withoutCheck.", "withoutChecks");
    spark.conf().unset("spark.coherence.withoutCheck");
    spark.conf().set("spark.coherence.withoutChecks", "loop, cut-off");
    Column passes = new VerdictFunction().apply(col("value")).getField("passes");
    assertThat(texts.where(passes).collectAsList()).containsExactly("Yes.", cutOff);
  }

  private static void checkSegments(SparkSession spark) {
    spark.conf().set("spark.coherence.maxSize", "many");
    assertThatThrownBy(SegmentFunction::new).hasMessageContaining("maxSize is 'many'");
    spark.conf().set("spark.coherence.maxSize", "45");
    new SegmentFunction().register(spark, "segments");

    List<Row> rows =
        spark
            .sql(
                "SELECT s.text, substr(whole, s.start + 1, s.end - s.start), s.entities FROM"
                    + " (SELECT text AS whole, explode(segments(text)) AS s FROM texts)")
            .collectAsList();

    assertThat(rows)
        .allMatch(row -> row.getString(0).length() <= 45 && row.get(0).equals(row.get(1)))
        .anyMatch(row -> row.getList(2).contains("bridge"));
    assertThat(rows.stream().map(row -> row.getString(0)).collect(joining()))
        .isEqualTo(String.join("", TEXTS.subList(0, 5)));

    assertThat(new SegmentFunction().call("Yes.").get(0).size()).isEqualTo(4);
    spark.conf().set("spark.coherence.segmentFields", "headings, text");
    new SegmentFunction().register(spark, "segments");
    assertThat(spark.sql("SELECT inline(segments('# Storms'))").first())
        .returns(List.of("Storms"), row -> row.getList(0))
        .returns("# Storms", row -> row.getAs("text"));
    spark.conf().set("spark.coherence.segmentFields", "title");
    assertThatThrownBy(SegmentFunction::new).hasMessageContainingAll("title", "headings");
  }

  private static List<Double> scores(Dataset<Row> column) {
    return column.collectAsList().stream().map(row -> (Double) row.get(0)).toList();
  }
}
