package org.textcoherence.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.corpus.Example;
import org.textcoherence.io.Entry;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.svm.FeatureNumbering;
import org.textcoherence.svm.SvmLight;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Print each document's feature vector.",
    description =
        "In SVMlight's format the target is the document's \"rating\", or 0, and documents of one"
            + " \"group\" share a qid. The grid's transitions always have the same numbers under the"
            + " same settings. Other features are numbered as they appear: give the same --names"
            + " file to the runs that must agree.",
    footer = {
      "  coherence features --format jsonl --max-length 2 samples/heat-pump.txt",
      "  coherence features --permutations --names names.txt train.jsonl > train.dat"
    })
final class FeaturesCommand extends CorpusCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "svmlight (default), jsonl or csv.")
  String format = "svmlight";

  @Option(
      names = "--names",
      paramLabel = "FILE",
      description = "Line N of this file names feature N. It is created, or read and extended.")
  @Nullable Path names;

  @Option(
      names = "--permutations",
      description =
          "In SVMlight's format, follow each document (target 2) by its \"permutations\" (target 1).")
  boolean withPermutations;

  @Mixin FeatureFlags features = new FeatureFlags();
  @Mixin OverwriteFlags output = new OverwriteFlags();

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    if (!List.of("svmlight", "jsonl", "csv").contains(format)) {
      throw unknownFormat(format, "svmlight, jsonl or csv");
    } else if (!format.equals("svmlight") && (withPermutations || names != null)) {
      throw new ConfigurationException("--permutations and --names are for --format svmlight");
    }
    if (names != null) {
      output.check("--names", names, FileKind.FEATURE_NAMES, input);
    }
    try (Pipeline unfitted = features.pipeline(stages, input).build()) {
      Pipeline pipeline = needsFitting(unfitted.recipe()) ? fit(unfitted, job) : unfitted;
      if (format.equals("svmlight")) {
        job.useGroups();
        return job.print(
            "Reading", entry -> query(pipeline, entry), new SvmLightRows(pipeline.recipe()));
      }
      Printer<FeatureVector> printer =
          format.equals("jsonl")
              ? new JsonLinesPrinter<>(console, vector -> Fields.of("features", vector.asMap()))
              : new CsvPrinter<>(console, List.of("feature", "value"), FeaturesCommand::rows);
      return job.print(
          "Reading", entry -> pipeline.features(pipeline.analyze(entry.text())), printer);
    }
  }

  /** A model brings its own inventory of transitions. */
  private boolean needsFitting(Recipe recipe) {
    boolean limited = !recipe.settings().asMap().getOrDefault("top", "0").equals("0");
    return limited && (stages.model == null || features.top != null);
  }

  private static Pipeline fit(Pipeline pipeline, CorpusJob job) throws IOException {
    job.allowRereading();
    return pipeline.fit(
        () -> job.results(null, entry -> pipeline.analyze(entry.text())).iterator());
  }

  private static List<Fields> rows(FeatureVector vector) {
    return vector.asMap().entrySet().stream()
        .map(feature -> Fields.of("feature", feature.getKey()).with("value", feature.getValue()))
        .toList();
  }

  private Query query(Pipeline pipeline, Entry entry) {
    Analysis analysis = pipeline.analyze(entry.text());
    Example labels = entry.example();
    if (!withPermutations) {
      return new Query(entry.group(), labels.rating(), pipeline.features(analysis), List.of());
    }
    CorpusFlags.checkPermutations(labels, analysis.document().size());
    Stream<Analysis> worse =
        Stream.concat(
            labels.permutedTexts().stream().map(pipeline::analyze),
            labels.permutations().stream()
                .map(order -> pipeline.analyze(analysis.document().reorder(order))));
    return new Query(
        "",
        OptionalDouble.of(2),
        pipeline.features(analysis),
        worse.map(pipeline::features).toList());
  }

  /** A document's vector, and those of its permutations. */
  private record Query(
      String group, OptionalDouble target, FeatureVector vector, List<FeatureVector> worse) {}

  private final class SvmLightRows implements Printer<Query> {
    private final FeatureNumbering numbering;
    private final int fixedNumbers;
    private final boolean listed;
    private final Map<String, Long> groups = new HashMap<>();
    private long queries;
    private boolean anyRated;
    private boolean anyUnrated;

    SvmLightRows(Recipe recipe) throws IOException {
      listed =
          names != null && names.toFile().length() > 0 && FileKind.FEATURE_NAMES.includes(names);
      numbering =
          names != null && listed ? FeatureNames.read(names) : FeatureNames.ofTransitions(recipe);
      fixedNumbers = numbering.names().size();
      if (listed && !output.force && !FeatureNames.anyOf(recipe, numbering)) {
        throw new ConfigurationException(
            "--names "
                + names
                + " lists no feature of these stages; name another file, or add --force to extend it");
      }
    }

    @Override
    public void print(String id, Query query) throws IOException {
      long qid =
          query.group.isEmpty()
              ? ++queries
              : groups.computeIfAbsent(query.group, unused -> ++queries);
      anyRated |= query.target.isPresent();
      anyUnrated |= query.target.isEmpty();
      printRow(query.target.orElse(0), qid, query.vector, id);
      for (int i = 0; i < query.worse.size(); i++) {
        printRow(1, qid, query.worse.get(i), id + " permutation " + (i + 1));
      }
    }

    @Override
    public void finish() throws IOException {
      if (anyRated && anyUnrated) {
        console.say("some documents have no rating, and got the target 0");
      }
      if (names != null) {
        FeatureNames.write(numbering, names, listed ? fixedNumbers : 0);
      } else if (numbering.names().size() > fixedNumbers) {
        console.say("these features' numbers hold for this run only; keep them with --names FILE");
      }
    }

    private void printRow(double target, long qid, FeatureVector vector, String comment)
        throws IOException {
      console.printLine("%s", SvmLight.Row.of(target, qid, numbering.number(vector), comment));
    }
  }
}
