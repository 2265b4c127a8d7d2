package org.textcoherence.training.pairs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.textcoherence.api.Sentence;
import org.textcoherence.pipeline.Pipeline;

/** Negative sampling: a bounded sample of a corpus's sentences, to insert into its other texts. */
final class NegativeSampler {
  static final NegativeSampler NONE = new NegativeSampler(List.of());

  private static final long CHARACTERS_TO_READ = 3_000_000;
  private static final int SENTENCES_PER_TEXT = 20;

  private static final int LONGEST_RUN = 4;

  /** Some sentences from anywhere in one text, and a run from its middle. */
  private record Sample(int example, List<Sentence> sentences, List<Sentence> run) {}

  private final List<Sample> samples;

  private NegativeSampler(List<Sample> samples) {
    this.samples = samples;
  }

  static NegativeSampler sample(ParsedCorpus corpus, Pipeline pipeline, Options options) {
    CorpusSurvey survey = corpus.survey();
    long step = Math.max(1, Math.min(survey.examples / 2, survey.characters / CHARACTERS_TO_READ));
    List<Sample> samples =
        corpus.collect(
            "Sampling sentences",
            (index, example) -> index % step == 0,
            entry -> {
              List<Sentence> all = new ArrayList<>(pipeline.parse(entry.parsed()).sentences());
              all.removeIf(sentence -> sentence.size() == 0);
              int start = Math.max(0, (all.size() - LONGEST_RUN) / 2);
              List<Sentence> run = all.stream().skip(start).limit(LONGEST_RUN).toList();
              Collections.shuffle(all, options.random(~entry.index()));
              return new Sample(
                  entry.index(), all.stream().limit(SENTENCES_PER_TEXT).toList(), run);
            });
    return new NegativeSampler(
        samples.stream().filter(sample -> !sample.sentences().isEmpty()).toList());
  }

  /** Returns about {@code count} sentences of texts other than the example. */
  List<Sentence> foreignTo(int example, int count, Random random) {
    List<Sentence> foreign = new ArrayList<>();
    for (int tries = 0;
        !samples.isEmpty() && foreign.size() < count && tries < 30 * count;
        tries++) {
      Sample sample = samples.get(random.nextInt(samples.size()));
      if (sample.example() != example) {
        foreign.add(sample.sentences().get(random.nextInt(sample.sentences().size())));
      }
    }
    return foreign;
  }

  /** Returns adjacent sentences of one text other than the example, unless there is none. */
  List<Sentence> runForeignTo(int example, Random random) {
    Sample sample = samples.isEmpty() ? null : samples.get(random.nextInt(samples.size()));
    return sample == null || sample.example() == example ? List.of() : sample.run();
  }
}
