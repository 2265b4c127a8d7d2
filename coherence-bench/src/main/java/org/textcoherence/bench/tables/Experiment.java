package org.textcoherence.bench.tables;

import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.training.Trainer;

/** A training set and a test set. */
public record Experiment(Corpus training, Corpus test) {
  /** Returns {@code earthquakes} or {@code accidents}, parsed from raw sentences. */
  public static Experiment ordering(DataFolder data, String genre, Pipeline parser) {
    return new Experiment(
        Corpus.of(Examples.parsed(data.ordering(genre + "-train"), parser)),
        Corpus.of(Examples.parsed(data.ordering(genre + "-test"), parser)));
  }

  /** Returns {@code earthquakes} or {@code accidents} as the authors' grids. */
  public static Experiment grids(DataFolder data, String genre) {
    return new Experiment(data.grids(genre + "-train"), data.grids(genre + "-test"));
  }

  public static Experiment summaries(DataFolder data) {
    return new Experiment(data.summaries("train"), data.summaries("test"));
  }

  /** Returns both sets without the sentences that give the order away. */
  public Experiment withoutBoilerplate(Pipeline parser) {
    return new Experiment(
        Corpus.of(Examples.withoutBoilerplate(training.examples().toList(), parser)),
        Corpus.of(Examples.withoutBoilerplate(test.examples().toList(), parser)));
  }

  /** Trains with the stages and evaluates. */
  public Evaluation run(Pipeline.Builder stages, boolean oracle) {
    return evaluate(train(stages, oracle), oracle);
  }

  public Model train(Pipeline.Builder stages, boolean oracle) {
    try (Pipeline pipeline = stages.build()) {
      return Trainer.of(pipeline).withOracleCoreference(oracle).train(training);
    }
  }

  public Evaluation evaluate(Model model, boolean oracle) {
    try (Coherence coherence = Coherence.builder().model(model).build()) {
      return Evaluator.of(coherence).withOracleCoreference(oracle).evaluate(test);
    }
  }
}
