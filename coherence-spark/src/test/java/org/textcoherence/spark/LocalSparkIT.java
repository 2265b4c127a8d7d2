package org.textcoherence.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.spark.Samples.TEXTS;

import java.nio.file.Path;
import java.util.List;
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

      // This is what PySpark's registerJavaFunction does.
      spark.conf().set("spark.coherence.model", own);
      spark.udf().registerJava("own", CoherenceFunction.class.getName(), null);
      assertThat(scores(spark.sql("SELECT own(text) FROM texts"))).isEqualTo(Samples.scores(own));
    }
  }

  private static List<Double> scores(Dataset<Row> column) {
    return column.collectAsList().stream().map(row -> (Double) row.get(0)).toList();
  }
}
