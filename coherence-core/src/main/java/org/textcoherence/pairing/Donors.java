package org.textcoherence.pairing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.textcoherence.api.Sentence;
import org.textcoherence.pipeline.Pipeline;

/** A bounded sample of a corpus's sentences, to insert into its other texts. */
final class Donors {
  static final Donors NONE = new Donors(List.of());

  private static final long CHARACTERS_TO_READ = 3_000_000;
  private static final int SENTENCES_PER_TEXT = 20;

  private record Gift(int example, List<Sentence> sentences) {}

  private final List<Gift> gifts;

  private Donors(List<Gift> gifts) {
    this.gifts = gifts;
  }

  static Donors sample(ParsedCorpus corpus, Pipeline pipeline, Options options) {
    Survey survey = corpus.survey();
    long step = Math.max(1, Math.min(survey.examples / 2, survey.characters / CHARACTERS_TO_READ));
    List<Gift> gifts =
        corpus.collect(
            "Sampling sentences",
            (index, example) -> index % step == 0,
            entry -> {
              List<Sentence> all = new ArrayList<>(pipeline.parse(entry.parsed()).sentences());
              all.removeIf(sentence -> sentence.size() == 0);
              Collections.shuffle(all, options.random(~entry.index()));
              return new Gift(entry.index(), all.stream().limit(SENTENCES_PER_TEXT).toList());
            });
    return new Donors(gifts.stream().filter(gift -> !gift.sentences().isEmpty()).toList());
  }

  /** Returns about {@code count} sentences of texts other than the example. */
  List<Sentence> foreignTo(int example, int count, Random random) {
    List<Sentence> foreign = new ArrayList<>();
    for (int tries = 0; !gifts.isEmpty() && foreign.size() < count && tries < 30 * count; tries++) {
      Gift gift = gifts.get(random.nextInt(gifts.size()));
      if (gift.example() != example) {
        foreign.add(gift.sentences().get(random.nextInt(gift.sentences().size())));
      }
    }
    return foreign;
  }
}
