package org.textcoherence.bench.models;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.trust.RatedSets;
import org.textcoherence.corpus.Example;
import org.textcoherence.text.Text;

/**
 * The features and ratings of texts, in groups whose texts are compared. One with no score has no
 * features.
 */
public record RatedTexts(List<List<Rated>> groups, boolean perGroup) {
  /** Texts that have no group are dealt into so many. */
  private static final int HANDS = 25;

  /** One text. */
  public record Rated(Optional<FeatureVector> features, double rating) {}

  /** Reads texts. Within a group they are compared if that is asked, and else at random. */
  public static RatedTexts read(
      List<Example> texts,
      boolean perGroup,
      Function<List<Text>, List<Optional<FeatureVector>>> extraction) {
    List<Optional<FeatureVector>> features =
        extraction.apply(Lists.transform(texts, Example::text));
    Map<String, Integer> numbers = new HashMap<>();
    Map<Integer, List<Rated>> groups = new TreeMap<>();
    for (int i = 0; i < texts.size(); i++) {
      Example text = texts.get(i);
      int number =
          numbers.computeIfAbsent(text.group().orElse(text.id()), unused -> numbers.size());
      groups
          .computeIfAbsent(perGroup ? number : number % HANDS, unused -> new ArrayList<>())
          .add(new Rated(features.get(i), text.rating().orElseThrow()));
    }
    return new RatedTexts(List.copyOf(groups.values()), perGroup);
  }

  /** Returns the drafts as rated texts, 1 for a sound one and 0 for a flawed one. */
  public static List<Example> drafts(DataFolder data) {
    return data.records("rated/drafts-dev.jsonl").stream()
        .map(
            record ->
                Example.builder(
                        record.get("id").asText(), Text.ofMarkdown(record.get("text").asText()))
                    .group(record.get("group").asText())
                    .rating(record.get("kind").asText().equals("sound") ? 1 : 0)
                    .build())
        .toList();
  }

  /** Pairs the texts of each group whose ratings differ by more than so much. */
  public Contest contest(String name, double share, double clearLead) {
    List<List<Preference>> pairs = new ArrayList<>();
    for (List<Rated> group : groups) {
      List<Rated> scored = group.stream().filter(each -> each.features.isPresent()).toList();
      pairs.add(
          Lists.cartesianProduct(scored, scored).stream()
              .filter(two -> two.get(0).rating > two.get(1).rating + clearLead)
              .map(
                  two ->
                      Preference.of(
                          two.get(0).features.orElseThrow(), two.get(1).features.orElseThrow()))
              .toList());
    }
    return new Contest(name, share, pairs);
  }

  /** Returns Spearman's correlation, with each group scored by the weights of its fold. */
  public double spearman(List<LinearModel> folds) {
    List<OptionalDouble> scores = new ArrayList<>();
    List<Double> ratings = new ArrayList<>();
    List<Object> keys = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      LinearModel weights = folds.get(i % folds.size());
      // Scores of different folds are ranked together, so each fold's are centred.
      double mean =
          groups.stream()
              .flatMap(List::stream)
              .flatMap(each -> each.features.stream())
              .mapToDouble(weights::score)
              .average()
              .orElseThrow();
      for (Rated each : groups.get(i)) {
        scores.add(
            each.features.stream().mapToDouble(own -> weights.score(own) - mean).findFirst());
        ratings.add(each.rating);
        keys.add(perGroup ? i : 0);
      }
    }
    return RatedSets.spearman(scores, ratings, keys);
  }
}
