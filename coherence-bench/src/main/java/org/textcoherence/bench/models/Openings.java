package org.textcoherence.bench.models;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * The reference texts of the baselines' percentiles: the openings of edited prose, at many lengths.
 */
final class Openings {
  private static final ImmutableList<Integer> SIZES =
      ImmutableList.of(2, 3, 4, 6, 10, 16, 30, 60, 150, 400, 1000);

  private static final int DOCUMENTS_PER_SOURCE = 50;

  /** The characters to parse, of every other document each. */
  private static final int SHORT_OPENING = 26_000;

  private static final int LONG_OPENING = 160_000;

  private Openings() {}

  /** Returns as many documents of each source. */
  static List<Document> documents(DataFolder data, Pipeline parser) {
    List<Document> documents = new ArrayList<>();
    for (List<Prose> source :
        List.of(
            News.training(data),
            Prose.read(data, "onestop"),
            Prose.read(data, "fiction"),
            Prose.read(data, "oanc"))) {
      for (int i = 0; i < DOCUMENTS_PER_SOURCE; i++) {
        documents.add(
            source
                .get(i * source.size() / DOCUMENTS_PER_SOURCE)
                .opening(i % 2 == 0 ? SHORT_OPENING : LONG_OPENING, parser));
      }
    }
    return documents;
  }

  static Text of(Document document, int size) {
    return Text.of(Examples.opening(document, size));
  }

  /** Returns the model with percentiles among the openings of the documents. */
  static Model asReference(Model model, List<Document> documents) {
    return among(
        model,
        documents.stream()
            .flatMap(
                d -> SIZES.stream().filter(size -> size <= d.size()).map(size -> of(d, size))));
  }

  static Model among(Model model, Stream<Text> reference) {
    try (Coherence coherence = Coherence.builder().model(model).withoutParser().build()) {
      return model.withReference(coherence.scoreAll(reference).toList());
    }
  }
}
