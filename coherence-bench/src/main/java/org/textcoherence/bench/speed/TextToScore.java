package org.textcoherence.bench.speed;

import static java.util.Objects.requireNonNull;

import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.score.Score;

/** From text to the default model's score, beside CoreNLP from text to trees. */
@Fork(1)
@Warmup(iterations = 10, time = 2)
@Measurement(iterations = 5, time = 2)
public class TextToScore {
  /** The default model on the default parser. */
  @State(Scope.Benchmark)
  public static class Ours {
    final Coherence coherence = Coherence.create();
  }

  /** CoreNLP's own pipeline, without our adapter. */
  @State(Scope.Benchmark)
  public static class Theirs {
    final StanfordCoreNLP pipeline = ColdStart.CoreNlp.load();
  }

  /** Runs one of the benchmarks in a JVM of its own. */
  static double tokensPerSecond(String benchmark, DataFolder data) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(TextToScore.class.getName() + "." + benchmark)
            .jvmArgs(
                "-Dcoherence.data=" + data.resolve("."),
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return requireNonNull(new Runner(options).runSingle().getSecondaryResults().get("tokens"))
        .getScore();
  }

  @Benchmark
  public Score oneThread(Ours ours, Workload texts) {
    return ours.coherence.score(texts.next());
  }

  @Benchmark
  @Measurement(iterations = 5, time = 4)
  public Annotation coreNlp(Theirs theirs, Workload texts) {
    return theirs.pipeline.process(texts.next());
  }
}
