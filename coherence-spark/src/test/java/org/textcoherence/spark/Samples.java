package org.textcoherence.spark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;

final class Samples {
  /** Three texts with a score, then three without. */
  static final List<String> TEXTS =
      Arrays.asList(
          "The council approved the bridge. The bridge will open in May. It cost nine million.",
          "Zoë opened a café. Glaciers carve valleys. The café’s owner bakes bread.",
          "A storm hit the coast. The storm flooded roads. Crews cleared the roads by noon.",
          "One sentence is not enough.",
          "",
          null);

  /** The second of the texts, as a page and as Markdown. */
  static final String HTML =
      "<nav>Home</nav><p>Zo&euml; opened a <b>caf&eacute;</b>. Glaciers carve valleys."
          + " The café’s owner bakes bread.</p>";

  static final String MARKDOWN =
      "Zo&euml; opened a **café**. Glaciers carve valleys. The café’s owner bakes bread.";

  private Samples() {}

  /** Saves a model that is not among the bundled ones. */
  static Path saveModel(Path file, double weight) {
    return saveModel(file, weight, "bundled");
  }

  static Path saveModel(Path file, double weight, String space) {
    try (Pipeline lsa = Pipeline.builder().preset(Preset.LSA).setting("space", space).build()) {
      LinearModel weights = LinearModel.of(FeatureVector.of("lsa:adjacent", weight));
      Model.of(lsa.fit(List.of()).recipe(), weights).save(file);
    }
    return file;
  }

  static List<Double> percentiles() {
    Coherence coherence = Coherence.create();
    return TEXTS.stream()
        .map(text -> coherence.score(text == null ? "" : text).percentile())
        .map(percentile -> percentile.isPresent() ? percentile.getAsDouble() : null)
        .toList();
  }

  /** Returns what the library gives the texts. */
  static List<Double> scores(String model) {
    try (Coherence coherence = Coherence.builder().model(model).build()) {
      return TEXTS.stream()
          .map(text -> coherence.score(text == null ? "" : text))
          .map(score -> score.isDefined() ? score.value() : null)
          .toList();
    }
  }
}
