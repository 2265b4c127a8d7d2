package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.cli.output.ProgressLine;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.svm.SvmLight;
import org.textcoherence.training.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Train a model on your own texts.",
    description =
        CorpusFlags.PAIRS_HELP
            + " The file at --out is replaced only by a complete model of all the input. Give it to"
            + " other commands as --model FILE. Here --model supplies only its stages and settings.",
    footer = {
      "  coherence train --preset domain --out reports.model reports/",
      "  coherence train --coref rules --tune --out paper.model train.jsonl",
      "  coherence train --import-svmlight svm_model --names names.txt --out my.model"
    })
final class TrainCommand extends CorpusCommand {
  @Mixin ResultFileFlags result = new ResultFileFlags();

  @Option(
      names = "--tune",
      order = 56,
      description = "Pick --max-length and --salience on documents held out of the input.")
  boolean tune;

  @Option(
      names = "--ranker",
      paramLabel = "ID",
      order = 57,
      description = "svm, anchored or a plugin's.")
  @Nullable String ranker;

  @Option(
      names = "--import-svmlight",
      paramLabel = "FILE",
      order = 58,
      description =
          "Learn nothing, and take the weights of a linear model that SVMlight made from the output"
              + " of 'features'. Repeat the flags that 'features' had.")
  @Nullable Path imported;

  @Option(
      names = "--names",
      paramLabel = "FILE",
      order = 59,
      description = "With --import-svmlight: the file that 'features --names' wrote.")
  @Nullable Path names;

  @Mixin CorpusFlags corpus = new CorpusFlags();
  @Mixin FeatureFlags features = new FeatureFlags();

  @Override
  int run() throws IOException {
    SummaryReport report = result.prepare(FileKind.MODEL, input);
    if (imported != null && names != null) {
      save(importWeights(imported, names), result.out, report);
      return Commands.DONE;
    } else if (imported != null || names != null) {
      throw new ConfigurationException(
          "--import-svmlight and --names go together: SVMlight knows features only by number,"
              + " and 'features --names FILE' writes their names");
    } else if (tune && (features.maxLength != null || features.salience != null)) {
      throw new ConfigurationException("--tune picks --max-length and --salience; leave them out");
    }
    CorpusJob job = new CorpusJob(console, input);
    Model model = train(job);
    save(model, result.overwrite.destination(result.out, FileKind.MODEL, job, console), report);
    return job.status();
  }

  private Model train(CorpusJob job) throws IOException {
    try (Pipeline pipeline = pipeline().build();
        ProgressLine progress = new ProgressLine(console)) {
      return Trainer.of(pipeline)
          .withSeed(corpus.seed)
          .withThreads(input.threads())
          .withTuning(tune)
          .withOracleCoreference(corpus.oracle)
          .withProgress(progress)
          .train(corpus.corpus(job, input, pipeline));
    }
  }

  private Pipeline.Builder pipeline() {
    Pipeline.Builder builder = features.pipeline(stages, input);
    return ranker == null ? builder : builder.ranker(ranker);
  }

  private Model importWeights(Path file, Path legend) {
    if (!input.arguments.isEmpty() || tune) {
      throw new ConfigurationException("--import-svmlight learns nothing; give no input or --tune");
    }
    try (Pipeline pipeline = pipeline().build()) {
      Recipe recipe = pipeline.recipe();
      FeatureVector weights = FeatureNames.read(legend).name(SvmLight.readModel(file).weights());
      FeatureNames.checkKnown(weights, recipe);
      return Model.of(recipe, LinearModel.of(weights))
          .withProvenance("data", "SVMlight model " + file.getFileName());
    } catch (IOException e) {
      throw new InvalidInputException(
          file + ": cannot read it; name the model that svm_learn wrote", e);
    }
  }

  private void save(Model model, Path file, SummaryReport report) throws IOException {
    model.save(file);
    report.add("model", file.toString()).add("stages", model.recipe().toString());
    model
        .provenance()
        .forEach(
            (key, value) ->
                report.add(
                    key, value.matches("-?\\d{1,18}") ? (Object) Long.valueOf(value) : value));
    report.print(console);
  }
}
