package org.textcoherence.bench.models;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/** Trains the bundled models into the sources of coherence-core. Arguments: DATA [NAME...]. */
public final class BuildModels {
  private static final String FOLDER = "coherence-core/src/main/resources/org/textcoherence/model";
  private static final String PROSE = "Wikinews, OneStopEnglish, OANC and LitBank's books";

  private BuildModels() {}

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    Path folder =
        Files.createDirectories(Path.of(System.getProperty("coherence.root", "."), FOLDER));
    List<String> names =
        arguments.length > 1
            ? List.of(arguments).subList(1, arguments.length)
            : Model.bundledNames();
    try (Pipeline parser = Pipeline.builder().build()) {
      Supplier<Corpus> prose =
          Suppliers.memoize(
              () -> Corpus.of(Passages.of(data, parser, News.training(data))).named(PROSE));
      for (String name : names) {
        Model model =
            switch (name) {
              case "general" -> fromShuffles(Preset.DISCOURSE, prose.get());
              case "summary" -> SummaryModel.train(SummaryModel.examples(data, parser));
              case "paper" -> fromShuffles(Preset.PAPER, prose.get());
              case "lsa" -> fromShuffles(Preset.LSA, prose.get());
              case "graph" -> GraphModel.of("weighted");
              default -> throw new ConfigurationException("Choose among " + Model.bundledNames());
            };
        model.save(folder.resolve(name + ".model"));
        System.out.println(name + ": " + model.provenance());
      }
    }
  }

  private static Model fromShuffles(Preset preset, Corpus prose) {
    try (Pipeline pipeline = Pipeline.builder().preset(preset).withoutParser().build()) {
      return Trainer.of(pipeline).train(prose.withPairsPerText(5));
    }
  }
}
