package org.textcoherence.bench.models;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/** Trains the bundled models into the sources of coherence-core. Arguments: DATA [NAME...]. */
public final class BuildModels {
  private static final String FOLDER = "coherence-core/src/main/resources/org/textcoherence/model";
  private static final String PROSE = "Wikinews, OneStopEnglish, GUM, OANC and LitBank's books";
  private static final int SHUFFLES_PER_PASSAGE = 4;

  private final DataFolder data;
  private final Supplier<List<Example>> passages;
  private final Supplier<List<Document>> reference;
  private final Supplier<List<Example>> summaries;

  public BuildModels(DataFolder data, Pipeline parser) {
    this.data = data;
    passages = Suppliers.memoize(() -> TrainingPassages.of(data, parser, News.training(data)));
    reference = Suppliers.memoize(() -> Openings.documents(data, parser));
    summaries = () -> SummaryModel.examples(data, parser);
  }

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Path folder = Path.of(System.getProperty("coherence.root", "."), FOLDER);
    List<String> chosen = List.of(arguments).subList(1, arguments.length);
    try (Pipeline parser = Pipeline.builder().build()) {
      BuildModels models = new BuildModels(data, parser);
      for (String name : chosen.isEmpty() ? Model.bundledNames() : chosen) {
        Model model = models.build(name);
        model.save(folder.resolve(name + ".model"));
        System.out.println(name + ": " + model.provenance());
      }
    }
  }

  public Model build(String name) {
    return switch (name) {
      case "general" ->
          GeneralModel.train(data)
              .withProvenance("description", "Drafts, corpora and sentence order");
      case "summary" ->
          SummaryModel.train(summaries.get())
              .withProvenance("description", "Short summaries of news, as experts rate them");
      case "paper" -> ofProse(fromShuffles(Preset.PAPER), "Barzilay and Lapata's entity grid");
      case "lsa" -> ofProse(fromShuffles(Preset.LSA), "The mean LSA cosine of adjacent sentences");
      case "graph" ->
          Openings.asReference(GraphModel.of("weighted"), reference.get())
              .withProvenance("description", "The entity graph's mean out-degree; not trained");
      default -> throw new ConfigurationException("Choose among " + Model.bundledNames());
    };
  }

  private Model ofProse(Model model, String description) {
    return Openings.asReference(model, reference.get())
        .withProvenance("data", PROSE)
        .withProvenance("description", description);
  }

  private Model fromShuffles(Preset preset) {
    try (Pipeline pipeline = Pipeline.builder().preset(preset).withoutParser().build()) {
      return Trainer.of(pipeline)
          .train(Corpus.of(passages.get()).withPairsPerText(SHUFFLES_PER_PASSAGE));
    }
  }
}
