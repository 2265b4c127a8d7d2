package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.ProgressLine;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Damage;
import org.textcoherence.evaluation.Correlation;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.evaluation.SignTest;
import org.textcoherence.model.Model;
import org.textcoherence.spi.ProgressListener;
import org.textcoherence.text.Limits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Measure a model: its accuracy on pairs, and its correlation with ratings.",
    description =
        CorpusFlags.PAIRS_HELP
            + " Accuracy is the share of pairs whose better text scores higher: chance is 50%%, and a"
            + " tie counts as wrong. Intervals resample documents, not pairs. Measure on texts that"
            + " the model was not trained on.",
    footer = {
      "  coherence evaluate --model reports.model held-out/",
      "  coherence evaluate --against paper --corruptions swap news.jsonl",
      "  coherence evaluate samples/rated.csv"
    })
final class EvaluateCommand extends CorpusCommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  String format = "table";

  @Option(
      names = "--against",
      paramLabel = "NAME|FILE",
      description = "Compare with this model on the same pairs, by a sign test over documents.")
  @Nullable String against;

  @Option(
      names = "--ordering",
      description = "Also order each text's shuffled sentences, and report the mean Kendall's tau.")
  boolean ordering;

  @Option(
      names = "--insertion",
      description = "Also report how often a sentence that is taken out is put back in its place.")
  boolean insertion;

  @Mixin OrderLimitFlags orderLimit = new OrderLimitFlags();
  @Mixin CorpusFlags corpus = new CorpusFlags();

  @Override
  int run() throws IOException {
    SummaryReport report = new SummaryReport(format).add("model", stages.modelName());
    CorpusJob job = new CorpusJob(console, input);
    Limits limits = orderLimit.limits(input);
    Optional<Model> rival = Optional.ofNullable(against).map(stages::load);
    try (Coherence coherence = stages.coherence(input).limits(limits).build();
        ProgressLine progress = new ProgressLine(console)) {
      Corpus examples = corpus.corpus(job, input, coherence.pipeline());
      Evaluator evaluator = evaluator(coherence, progress);
      Evaluation evaluation = evaluator.evaluate(examples);
      addAccuracy(evaluation, examples, report);
      addCorrelations(evaluation, report);
      if (ordering) {
        report.addCoefficient("ordering tau", evaluator.ordering(examples));
      }
      if (insertion) {
        report.addShare("insertion accuracy", evaluator.insertion(examples));
      }
      if (rival.isPresent()) {
        try (Coherence other = stages.coherence(rival.get(), input).limits(limits).build()) {
          addComparison(evaluation, evaluator(other, progress).evaluate(examples), report);
        }
      }
    }
    report.print(console);
    return job.status();
  }

  private Evaluator evaluator(Coherence coherence, ProgressListener progress) {
    return Evaluator.of(coherence)
        .withSeed(corpus.seed)
        .withThreads(input.threads())
        .withOracleCoreference(corpus.oracle)
        .withProgress(progress);
  }

  private void addAccuracy(Evaluation evaluation, Corpus examples, SummaryReport report) {
    if (corpus.oracle) {
      report.add("coreference", "oracle coreference, which leaks the original order");
    }
    report
        .add("texts", evaluation.texts())
        .add("undefined", evaluation.undefined())
        .add("pairs from", evaluation.pairsFrom())
        .add("pairs", evaluation.pairs())
        .add("correct", evaluation.correct());
    evaluation.accuracy().ifPresent(share -> report.addShare("accuracy", share));
    for (Damage kind : new LinkedHashSet<>(examples.damages())) {
      evaluation
          .accuracy(kind)
          .ifPresent(share -> report.addShare("accuracy on " + kind.id(), share));
    }
    evaluation.lengthBaseline().ifPresent(share -> report.addShare("length baseline", share));
  }

  private static void addCorrelations(Evaluation evaluation, SummaryReport report) {
    evaluation.correlation().ifPresent(overall -> add(overall, "", report));
    evaluation
        .correlationPerGroup()
        .ifPresent(mean -> add(mean, " per group", report.add("groups", mean.count())));
    evaluation.raterAgreement().ifPresent(agreement -> report.add("rater agreement", agreement));
  }

  private static void add(Correlation correlation, String suffix, SummaryReport report) {
    report.addCoefficient("pearson" + suffix, correlation.pearson());
    report.addCoefficient("spearman" + suffix, correlation.spearman());
    report.addCoefficient("kendall" + suffix, correlation.kendall());
  }

  private void addComparison(Evaluation evaluation, Evaluation other, SummaryReport report) {
    SignTest test = evaluation.signTest(other);
    report.add("against", requireNonNull(against));
    other.accuracy().ifPresent(share -> report.addShare("against accuracy", share));
    report
        .add("wins", test.wins())
        .add("losses", test.losses())
        .add("sign test p", test.probability());
  }
}
