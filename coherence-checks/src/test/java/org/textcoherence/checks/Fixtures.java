package org.textcoherence.checks;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.conllu.ConlluDocument;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.lsa.LsaSpaceBuilder;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.training.Trainer;

/** A folder of models and a space in one format version, with the scores that they gave. */
record Fixtures(Path folder) {
  static final Path RESOURCES = Path.of("src", "test", "resources");

  private static final List<Preset> PRESETS = List.of(Preset.PAPER, Preset.LSA, Preset.DOMAIN);
  private static final String SPACE = "words.lsa";

  /** Returns lines of the model, the text, its score and its percentile, as this build has them. */
  List<String> scores() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String name : models()) {
      // Noun identity is fixed by its definition, whereas the rules may improve.
      Coherence.Builder builder =
          Coherence.builder()
              .withoutParser()
              .coreference("none")
              .model(folder.resolve(name + ".model"));
      if (name.equals("lsa")) {
        builder.setting("space", space());
      }
      try (Coherence coherence = builder.build()) {
        for (Example text : texts()) {
          Score score = coherence.score(text.text());
          lines.add(
              name
                  + "\t"
                  + text.id()
                  + "\t"
                  + score.value()
                  + "\t"
                  + score.percentile().orElseThrow());
        }
      }
    }
    return lines;
  }

  /** The bundled models of a release are stored models too, once a user has saved them. */
  private List<String> models() {
    return Stream.of("paper", "lsa", "domain", "general", "summary")
        .filter(name -> Files.exists(folder.resolve(name + ".model")))
        .toList();
  }

  Path expectedScores() {
    return folder.resolve("scores.tsv");
  }

  /** Writes the folder, which must not exist. The domain model is in the bundled space. */
  void write() throws IOException {
    Files.createDirectory(folder);
    LsaSpaceBuilder words = LsaSpace.builder().dimensions(4).passageWords(10);
    documents().forEach(parsed -> words.add(parsed.document()));
    words.build().save(space());
    for (Preset preset : PRESETS) {
      Pipeline.Builder builder =
          Pipeline.builder().preset(preset).withoutParser().coreference("none");
      if (preset == Preset.LSA) {
        builder.setting("space", space());
      } else {
        builder.setting("top", 40);
      }
      try (Pipeline pipeline = builder.build()) {
        withPercentiles(Trainer.of(pipeline).train(Corpus.of(texts()))).save(model(preset));
      }
    }
    for (String name : List.of("general", "summary")) {
      Model.bundled(name).save(folder.resolve(name + ".model"));
    }
    Files.write(expectedScores(), scores());
  }

  private static Model withPercentiles(Model model) throws IOException {
    try (Coherence coherence = Coherence.builder().withoutParser().model(model).build()) {
      List<Score> reference = new ArrayList<>();
      for (ConlluDocument parsed : documents()) {
        Document document = parsed.document();
        for (int first = 0; first < document.size(); first++) {
          for (int second = 0; second < document.size(); second++) {
            reference.add(coherence.score(Text.of(document.reorder(List.of(first, second, 2, 3)))));
          }
        }
      }
      return model.withReference(reference);
    }
  }

  private Path model(Preset preset) {
    return folder.resolve(preset + ".model");
  }

  private Path space() {
    return folder.resolve(SPACE);
  }

  private static List<Example> texts() throws IOException {
    return documents().stream()
        .map(parsed -> Example.of(parsed.id(), Text.of(parsed.document())))
        .toList();
  }

  private static List<ConlluDocument> documents() throws IOException {
    try (Reader in = Files.newBufferedReader(RESOURCES.resolve("texts.conllu"));
        Stream<ConlluDocument> documents = Conllu.read(in, "texts.conllu")) {
      return documents.toList();
    }
  }
}
