package org.textcoherence.bench.neural;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.spi.Reading;
import org.textcoherence.training.pairs.Pairs.Pair;

/** Reads each text once, with its neighbours in the list, which tend to share sentences. */
final class Batches {
  private final Map<Document, FeatureVector> read = new HashMap<>();
  private final Pipeline pipeline;

  Batches(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  List<FeatureVector> features(List<Analysis> texts) {
    Map<Document, Analysis> unread = new LinkedHashMap<>();
    texts.forEach(text -> unread.putIfAbsent(text.document(), text));
    unread.keySet().removeAll(read.keySet());
    for (List<Analysis> batch :
        Lists.partition(List.copyOf(unread.values()), pipeline.batchSize())) {
      List<Reading> readings = pipeline.prepare(batch);
      for (int i = 0; i < batch.size(); i++) {
        Analysis text = batch.get(i);
        read.put(text.document(), readings.get(i).judge(text.givenOrder()).features());
      }
    }
    return texts.stream().map(text -> requireNonNull(read.get(text.document()))).toList();
  }

  /** Returns the features of each pair's two texts. */
  List<Preference> preferences(List<Pair<Analysis>> pairs) {
    List<FeatureVector> both =
        features(
            pairs.stream()
                .flatMap(pair -> Stream.of(pair.better().measure(), pair.worse().measure()))
                .toList());
    return Lists.partition(both, 2).stream()
        .map(two -> Preference.of(two.get(0), two.get(1)))
        .toList();
  }
}
