package org.textcoherence.bench.speed;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.textcoherence.bench.data.DataFolder;

/** The result of a JMH benchmark, with the standard deviation of its iterations. */
record Rate(double tokensPerSecond, double deviation, double bytesPerToken) {
  /** Runs a class's benchmarks, and returns their rates by stage or else by method. */
  static Map<String, Rate> measure(Class<?> benchmarks, DataFolder data) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(benchmarks.getName())
            .jvmArgs(
                "-Dcoherence.data=" + data.resolve("."),
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn")
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    Map<String, Rate> rates = new LinkedHashMap<>();
    for (RunResult run : new Runner(options).run()) {
      String stage = run.getParams().getParam("stage");
      Result<?> tokens = secondary(run, "tokens");
      double bytesPerSecond =
          secondary(run, "gc.alloc.rate.norm").getScore() * run.getPrimaryResult().getScore();
      rates.put(
          stage == null ? run.getPrimaryResult().getLabel() : stage,
          new Rate(
              tokens.getScore(),
              tokens.getStatistics().getStandardDeviation(),
              bytesPerSecond / tokens.getScore()));
    }
    return rates;
  }

  private static Result<?> secondary(RunResult run, String name) {
    return Objects.requireNonNull(run.getSecondaryResults().get(name), name);
  }
}
