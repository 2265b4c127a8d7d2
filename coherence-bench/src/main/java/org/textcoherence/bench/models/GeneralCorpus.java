package org.textcoherence.bench.models;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.data.TrainingProse;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.PassageSampler;

/**
 * The passages that {@code general} learns from: prose, edited documents and answers in context.
 */
final class GeneralCorpus {
  static final String NAME =
      TrainingProse.NAME
          + ", with manuals, policies, recipes, transcripts and open models' answers";

  private static final int CHARACTERS_OF_DOCUMENT = 6000;
  private static final int ANSWERS_ONE_IN = 5;

  /**
   * So many documents of each genre are kept from the extractors, for the weights and percentiles.
   */
  private static final int HELD_OUT_PER_GENRE = 100;

  private final List<Example> seen = new ArrayList<>();
  private final ListMultimap<String, Example> heldOut =
      MultimapBuilder.treeKeys().arrayListValues().build();

  GeneralCorpus(DataFolder data, Pipeline pipeline) {
    List<Example> texts = new ArrayList<>(TrainingProse.read(data));
    for (RealText each : RealText.read(data, "documents")) {
      if (each.fold() == RealText.Fold.TRAINING) {
        int end = each.source().indexOf("\n\n", CHARACTERS_OF_DOCUMENT);
        texts.add(example(end < 0 ? each : each.withSource(each.source().substring(0, end))));
      }
    }
    List<RealText> answers = RealText.read(data, "open-answers");
    for (int i = 0; i < answers.size(); i += ANSWERS_ONE_IN) {
      // Those that end otherwise mostly hit their token limit.
      if (answers.get(i).source().strip().endsWith(".")) {
        texts.add(example(answers.get(i)));
      }
    }
    Set<String> held = heldOutGroups(texts);
    for (Example passage : PassageSampler.sample(Corpus.of(texts), pipeline, Options.defaults())) {
      String group = passage.group().orElseThrow();
      (held.contains(group) ? heldOut.get(genre(group)) : seen).add(passage);
    }
  }

  /** Returns the passages that the extractors learn from. */
  List<Example> seen() {
    return seen;
  }

  /** Returns the others, by genre. */
  ListMultimap<String, Example> heldOut() {
    return heldOut;
  }

  private static Set<String> heldOutGroups(List<Example> texts) {
    Map<String, List<String>> byGenre =
        texts.stream()
            .map(each -> each.group().orElseThrow())
            .distinct()
            .collect(groupingBy(GeneralCorpus::genre));
    Set<String> held = new HashSet<>();
    for (List<String> groups : byGenre.values()) {
      Collections.shuffle(groups, new Random(1));
      held.addAll(groups.subList(0, Math.min(HELD_OUT_PER_GENRE, groups.size() / 4)));
    }
    return held;
  }

  static String genre(String group) {
    return group.substring(0, group.indexOf('/'));
  }

  private static Example example(RealText text) {
    return Example.builder(text.id(), text.text()).group(text.genre() + "/" + text.id()).build();
  }
}
