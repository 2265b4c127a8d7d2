package org.textcoherence.judging.checks;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.english.Opener;
import org.textcoherence.language.english.Pronoun;

/** How much a few sentences of one paragraph have in common: their lexical cohesion. */
public final class CohesionFeatures {
  /** Fewer sentences can be unrelated by chance, and more are cut into runs. */
  private static final int SHORTEST_RUN = 4;

  private static final int LONGEST_RUN = 12;

  private CohesionFeatures() {}

  /** Returns the runs of whole sentences within a paragraph that are long enough to judge. */
  public static List<List<Sentence>> runs(List<Sentence> sentences) {
    Map<Integer, List<Sentence>> paragraphs =
        sentences.stream()
            .filter(each -> each.size() > 3 && Line.endsInStop(each.plainText()))
            .collect(groupingBy(Sentence::paragraph, TreeMap::new, Collectors.toList()));
    List<List<Sentence>> runs = new ArrayList<>();
    for (List<Sentence> paragraph : paragraphs.values()) {
      long size = paragraph.size();
      long parts = size < SHORTEST_RUN ? 0 : (size + LONGEST_RUN - 1) / LONGEST_RUN;
      for (long part = 0; part < parts; part++) {
        runs.add(paragraph.subList((int) (size * part / parts), (int) (size * (part + 1) / parts)));
      }
    }
    return runs;
  }

  public static FeatureVector of(List<Sentence> run, Analysis analysis) {
    List<SentenceEmbedding> embeddings =
        run.stream().map(each -> SentenceEmbedding.of(analysis, each)).toList();
    int size = run.size();
    FeatureVector.Builder features = FeatureVector.builder().add("length", 1);
    for (int i = 0; i < size; i++) {
      double nearest = 0;
      double sharing = 0;
      for (int j = 0; j < size; j++) {
        if (j != i) {
          double cosine = embeddings.get(i).cosine(embeddings.get(j));
          double shared = embeddings.get(i).stems().shared(embeddings.get(j).stems()).share();
          nearest = Math.max(nearest, cosine);
          sharing = Math.max(sharing, shared);
          features.add("cosine", 5 * Math.min(0.3, cosine) / (size * (size - 1)));
          features.add("neighbours", j == i + 1 ? 5 * Math.min(0.3, cosine) / (size - 1) : 0);
        }
      }
      Sentence own = run.get(i);
      features
          .add("nearest", 5 * Math.min(0.4, nearest) / size)
          .add("shared-stems", 5 * Math.min(0.2, sharing) / size)
          .add("substance", StrictMath.log1p(embeddings.get(i).stems().total()) / size)
          .add("looks-back", i > 0 && Opener.of(own).looksBack() ? 1.0 / (size - 1) : 0)
          .add(
              "personal",
              own.tokens().stream()
                      .map(Pronoun::of)
                      .anyMatch(each -> each != null && !each.isThirdPerson())
                  ? 1.0 / size
                  : 0);
    }
    // A mean over more sentences is surer.
    double certainty = Math.sqrt((double) size / LONGEST_RUN);
    return FeatureVector.of(
            Maps.transformValues(features.build().asMap(), mean -> certainty * mean))
        .plus(FeatureVector.of("bias", 1));
  }
}
