package org.textcoherence.bench.speed;

import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.textcoherence.Coherence;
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
    final Workload<String> texts = new Workload<>(text -> text);
  }

  /** CoreNLP's own pipeline, without our adapter. */
  @State(Scope.Benchmark)
  public static class Theirs {
    final StanfordCoreNLP pipeline = ColdStart.CoreNlp.load();
    final Workload<String> texts = new Workload<>(text -> text);
  }

  @Benchmark
  public Score oneThread(Ours ours, TokenCounter progress) {
    return ours.coherence.score(ours.texts.next(progress));
  }

  @Benchmark
  @Measurement(iterations = 5, time = 4)
  public Annotation coreNlp(Theirs theirs, TokenCounter progress) {
    return theirs.pipeline.process(theirs.texts.next(progress));
  }
}
