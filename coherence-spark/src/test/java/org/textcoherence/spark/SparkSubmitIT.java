package org.textcoherence.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.launcher.JavaModuleOptions;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits jobs and the packaged jar to a Spark that holds none of our libraries. */
class SparkSubmitIT {
  private static final Path SPARK_HOME = Path.of(System.getenv("SPARK_HOME"));

  @TempDir Path folder;

  @Test
  void executorsLoadEachModelOnceAndScoreAsTheLibraryDoes() throws Exception {
    Path own = Samples.saveModel(folder.resolve("my.model"), 2);
    List<Double> general = Samples.scores("general");
    List<Double> expectedOwn = Samples.scores(own.toString());
    Path results = folder.resolve("results");
    List<Path> earlierLogs = executorLogs();

    submit("local-cluster[2,1,1024]", List.of(), Job.class, own.toString(), results.toString());

    assertThat(Files.readAllLines(results))
        .containsExactly(Job.repeated(general).toString(), Job.repeated(expectedOwn).toString());
    List<Path> logs = executorLogs().stream().filter(log -> !earlierLogs.contains(log)).toList();
    assertThat(logs).hasSize(2);
    for (Path log : logs) {
      List<String> lines = Files.readAllLines(log);
      assertThat(lines).filteredOn(line -> line.contains("Running task")).isNotEmpty();
      assertThat(lines).filteredOn(line -> line.contains("Loading the coherence model")).hasSize(2);
    }
  }

  @Test
  void aModelAndItsSpaceComeWithFilesAndMarkupIsRead(@TempDir Path elsewhere) throws Exception {
    Path space = Files.writeString(elsewhere.resolve("trained.txt"), "storm 1 0\nroad 0 1\n");
    Path model = Samples.saveModel(elsewhere.resolve("my.model"), 3, space.toString());
    Path moved = Files.move(space, elsewhere.resolve("vectors.txt"));

    submit("local[2]", List.of("--files", model + "," + moved), FilesJob.class);

    String general = Samples.scores("general").get(1).toString();
    assertThat(Files.readAllLines(folder.resolve("results")))
        .containsExactly("3.0", general, general);
  }

  @Test
  void theJarHoldsNoLibraryThatAClusterIsLikelyToHave() throws IOException {
    try (JarFile jar = new JarFile(System.getProperty("coherence.spark.jar"))) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.matches("(org/textcoherence|org/hipparchus|opennlp)/.*"));
    }
  }

  private void submit(String master, List<String> options, Class<?> job, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(command, JavaModuleOptions.defaultModuleOptions().split(" "));
    Collections.addAll(
        command, "-cp", SPARK_HOME.resolve("jars") + "/*", "org.apache.spark.deploy.SparkSubmit");
    Collections.addAll(command, "--master", master, "--conf", "spark.ui.enabled=false");
    Collections.addAll(command, "--conf", "spark.scheduler.minRegisteredResourcesRatio=1");
    Collections.addAll(command, "--conf", "spark.scheduler.maxRegisteredResourcesWaitingTime=5min");
    Collections.addAll(command, "--jars", System.getProperty("coherence.spark.jar"));
    command.addAll(options);
    Collections.addAll(command, "--class", job.getName(), jobJar(job));
    Collections.addAll(command, arguments);
    Path log = folder.resolve("driver.log");
    Process driver =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      boolean ended = driver.waitFor(10, TimeUnit.MINUTES);
      assertThat(ended && driver.exitValue() == 0).as("%s", Files.readString(log)).isTrue();
    } finally {
      driver.descendants().forEach(ProcessHandle::destroyForcibly);
      driver.destroyForcibly();
    }
  }

  private String jobJar(Class<?> job) throws IOException {
    Path jar = folder.resolve("job.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> type : List.of(job, Samples.class)) {
        String entry = type.getName().replace('.', '/') + ".class";
        out.putNextEntry(new JarEntry(entry));
        try (InputStream in = type.getResourceAsStream("/" + entry)) {
          in.transferTo(out);
        }
      }
    }
    return jar.toString();
  }

  private static List<Path> executorLogs() throws IOException {
    try (Stream<Path> files = Files.walk(SPARK_HOME)) {
      return files.filter(file -> file.endsWith("stderr")).toList();
    }
  }

  /** Knows its model and its space by their names alone, and writes three scores. */
  public static final class FilesJob {
    private FilesJob() {}

    public static void main(String[] args) throws IOException {
      try (SparkSession spark = SparkSession.builder().getOrCreate()) {
        CoherenceFunction own = CoherenceFunction.of("my.model").withSpace("vectors.txt");
        CoherenceFunction general = CoherenceFunction.of("general");
        Files.write(
            Path.of("results"),
            List.of(
                score(spark, own, "The storm came. The storm went."),
                score(spark, general.withMarkup("html"), Samples.HTML),
                score(spark, general.withMarkup("markdown"), Samples.MARKDOWN)));
      }
    }

    private static String score(SparkSession spark, CoherenceFunction function, String text) {
      JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
      return String.valueOf(
          spark
              .createDataset(context.parallelize(List.of(text)).rdd(), Encoders.STRING())
              .select(function.apply(col("value")))
              .first()
              .get(0));
    }
  }

  /** Scores the samples in many tasks, and writes a line for each of two models. */
  public static final class Job {
    private static final int COPIES = 4;

    private Job() {}

    public static void main(String[] args) throws IOException {
      try (SparkSession spark = SparkSession.builder().getOrCreate()) {
        CoherenceFunction general = new CoherenceFunction();
        CoherenceFunction own = CoherenceFunction.of(args[0]);
        // Executors on other machines could not read the file either.
        Files.delete(Path.of(args[0]));
        own.register(spark, "own");
        List<String> texts = repeated(Samples.TEXTS);
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        List<Row> rows =
            spark
                .createDataset(context.parallelize(texts, 2 * COPIES).rdd(), Encoders.STRING())
                .withColumn("general", general.apply(col("value")))
                .selectExpr("general", "own(value)")
                .collectAsList();
        Files.write(Path.of(args[1]), List.of(column(rows, 0), column(rows, 1)));
      }
    }

    static <T> List<T> repeated(List<T> items) {
      return Collections.nCopies(COPIES, items).stream().flatMap(List::stream).toList();
    }

    private static String column(List<Row> rows, int index) {
      return rows.stream().map(row -> row.get(index)).toList().toString();
    }
  }
}
