package org.textcoherence.bench.neural;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.retrieval.Bm25;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** The passages that the probe learns from, each with a few damaged copies. */
final class ProbeCorpus {
  /** How many passages each file of prose gives. */
  private static final ImmutableMap<String, Integer> PROSE =
      ImmutableMap.<String, Integer>builder()
          .put("onestop", 150)
          .put("wikipedia", 400)
          .put("oanc", 50)
          .put("abstracts", 60)
          .put("textbooks", 60)
          .put("plots", 80)
          .put("stories", 50)
          .put("speeches", 30)
          .put("blogs", 60)
          .put("answers", 80)
          .buildOrThrow();

  private static final int NEWS = 200;
  private static final int DOCUMENTS = 70;
  private static final int ANSWERS = 130;
  private static final ImmutableList<Integer> SIZES = ImmutableList.of(4, 6, 3, 5, 8, 4, 5);
  private static final int CHARACTERS = 3000;

  /** An intruder on the passage's own subject comes from one of so many documents. */
  private static final int NEAREST = 3;

  /** What was done to a copy. */
  enum Damage {
    SWAP,
    SHUFFLE,
    INTRUDER
  }

  /**
   * A damaged copy. It ends soon after the damage, and so may be shorter than the passage.
   *
   * @param sources each sentence's index in the passage, or -1 for an intruder
   */
  record Copy(Damage damage, Analysis text, List<Integer> sources) {}

  record Passage(String genre, Analysis text, List<Copy> copies) {}

  private final List<RealText> documents;
  private final Pipeline pipeline;
  private final Function<String, double[]> index;
  private final Random random = new Random(1);

  private ProbeCorpus(List<RealText> genre, Pipeline pipeline) {
    this.documents =
        Samples.of(genre, genre.size()).stream()
            .map(each -> Samples.opening(each, CHARACTERS))
            .toList();
    this.pipeline = pipeline;
    this.index = new Bm25().index(Lists.transform(documents, RealText::source));
  }

  /** Returns the passages. None is from the document of an excluded example. */
  static List<Passage> read(DataFolder data, List<Example> excluded, Pipeline pipeline) {
    Set<String> ids = new HashSet<>(Lists.transform(excluded, Example::id));
    Function<List<Prose>, ProbeCorpus> of =
        prose ->
            new ProbeCorpus(
                prose.stream()
                    .filter(each -> !ids.contains(each.id()))
                    .map(each -> RealText.plain(each.id(), each.genre(), each.text()))
                    .filter(each -> !each.genre().equals("speech") || isForTraining(each))
                    .toList(),
                pipeline);
    List<Passage> passages = new ArrayList<>(of.apply(News.training(data)).passages(NEWS));
    PROSE.forEach(
        (file, count) -> passages.addAll(of.apply(Prose.read(data, file)).passages(count)));
    ImmutableMap.of("documents", DOCUMENTS, "open-answers", ANSWERS)
        .forEach(
            (file, count) ->
                passages.addAll(
                    new ProbeCorpus(
                            RealText.read(data, file).stream()
                                .filter(ProbeCorpus::isForTraining)
                                .toList(),
                            pipeline)
                        .passages(count)));
    return passages;
  }

  private static boolean isForTraining(RealText text) {
    return text.fold() == RealText.Fold.TRAINING;
  }

  /** A genre of few documents gives an opening of each, and then a later passage. */
  private List<Passage> passages(int count) {
    List<Passage> passages = new ArrayList<>();
    for (int i = 0; passages.size() < count && i < 2 * documents.size(); i++) {
      RealText document = documents.get(i % documents.size());
      Document all = pipeline.parse(document.text());
      int size = SIZES.get(passages.size() % SIZES.size());
      boolean later = count > documents.size() ? i >= documents.size() : i % 3 == 2;
      int start = later && document.prompt().isEmpty() ? (all.size() - size + 1) / 2 : 0;
      if (all.size() >= size) {
        Document passage =
            all.withSentences(all.sentences().subList(start, start + size))
                .withPlacements(
                    IntStream.range(start, start + size).mapToObj(all::placement).toList());
        passages.add(damage(document, passage));
      }
    }
    return passages;
  }

  private Passage damage(RealText document, Document passage) {
    int size = passage.size();
    List<Copy> copies = new ArrayList<>();
    List<Integer> order = givenOrder(size);
    Damage damage = size > 3 && random.nextInt(4) == 0 ? Damage.SHUFFLE : Damage.SWAP;
    int first = random.nextInt(size - 1);
    if (damage == Damage.SHUFFLE) {
      Collections.shuffle(order, random);
    } else {
      Collections.swap(order, first, first + 1);
      order = order.subList(0, Math.min(size, first + 3));
    }
    copies.add(copy(damage, order, passage, passage.sentence(0), document));

    // Only after a request can a first sentence be out of place.
    int place = document.prompt().isEmpty() ? 1 + random.nextInt(size - 1) : random.nextInt(3);
    order = givenOrder(size);
    if (random.nextBoolean()) {
      order.add(place, -1);
    } else {
      order.set(place, -1);
    }
    Sentence intruder = intruder(document, passage, place == 0);
    copies.add(
        copy(
            Damage.INTRUDER,
            order.subList(0, Math.min(size, place + 2)),
            passage,
            intruder,
            document));
    return new Passage(document.genre(), analyze(passage, document), copies);
  }

  /** Two in three intruders come from a document on a like subject. */
  private Sentence intruder(RealText own, Document passage, boolean opening) {
    double[] scores =
        random.nextInt(3) == 0
            ? random.doubles(documents.size()).toArray()
            : index.apply(String.join(" ", Lists.transform(passage.sentences(), Sentence::text)));
    Document other =
        IntStream.range(0, scores.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -scores[i]))
            .map(documents::get)
            .filter(each -> !each.id().equals(own.id()))
            .filter(each -> own.prompt().isEmpty() || !each.prompt().equals(own.prompt()))
            .skip(random.nextInt(NEAREST))
            .map(each -> pipeline.parse(each.text()))
            .filter(each -> each.size() > 1)
            .findFirst()
            .orElseThrow();
    return other.sentence(opening ? 0 : 1 + random.nextInt(Math.min(8, other.size() - 1)));
  }

  private Copy copy(
      Damage damage, List<Integer> order, Document passage, Sentence intruder, RealText source) {
    Document damaged =
        passage
            .withSentences(Lists.transform(order, i -> i < 0 ? intruder : passage.sentence(i)))
            .withPlacements(Lists.transform(givenOrder(order.size()), passage::placement));
    return new Copy(damage, analyze(damaged, source), List.copyOf(order));
  }

  private Analysis analyze(Document passage, RealText source) {
    return pipeline.analyze(Text.of(passage).withContext(source.prompt()));
  }

  private static List<Integer> givenOrder(int size) {
    return new ArrayList<>(IntStream.range(0, size).boxed().toList());
  }
}
