package org.textcoherence.training.pairs;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Example;
import org.textcoherence.corpus.Lapse;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Contrasts.Contrast;
import org.textcoherence.training.pairs.Pairs.Item;
import org.textcoherence.training.pairs.Pairs.Pair;
import org.textcoherence.training.pairs.Pairs.Side;
import org.textcoherence.training.pairs.ParsedCorpus.Entry;

/** Makes and measures the pairs of one corpus, as often as asked. */
public final class Pairing {
  private static final int COPIES_PER_TEXT = 20;
  private static final long MOST_PAIRS = 50_000;

  private enum Basis {
    LIST,
    RATINGS,
    PERMUTATIONS,
    CORRUPTIONS
  }

  private final Corpus corpus;
  private final Pipeline pipeline;
  private final Options options;
  private final ParsedCorpus parsed;
  private final List<Damage> mix;
  private final Basis basis;
  private final NegativeSampler negatives;

  /** The {@code usualMix} holds where the corpus has no labels and names no corruptions. */
  public Pairing(
      Corpus corpus, Pipeline pipeline, Options options, List<? extends Damage> usualMix) {
    this.corpus = corpus;
    this.pipeline = pipeline;
    this.options = options;
    parsed = new ParsedCorpus(corpus, pipeline, options);
    CorpusSurvey survey = parsed.survey();
    if (survey.examples == 0) {
      throw new InvalidInputException("The corpus holds no text, and so no pair");
    }
    mix = List.copyOf(corpus.damages().isEmpty() ? usualMix : corpus.damages());
    basis = basis(corpus, survey);
    boolean inserts =
        basis == Basis.CORRUPTIONS
            && mix.stream()
                .anyMatch(kind -> kind == Corruption.INSERT || !(kind instanceof Corruption));
    negatives = inserts ? NegativeSampler.sample(parsed, pipeline, options) : NegativeSampler.NONE;
  }

  private static Basis basis(Corpus corpus, CorpusSurvey survey) {
    if (corpus.pairs().isPresent()) {
      return Basis.LIST;
    }
    if (!corpus.damages().isEmpty()) {
      return Basis.CORRUPTIONS;
    }
    return survey.rated ? Basis.RATINGS : survey.permuted ? Basis.PERMUTATIONS : Basis.CORRUPTIONS;
  }

  /** Returns whether a corpus's pairs come from damage, and not from any label. */
  public static boolean comesFromDamage(Corpus corpus) {
    return basis(corpus, new CorpusSurvey(corpus)) == Basis.CORRUPTIONS;
  }

  /** Returns the wanted examples as they were given, analysed anew for each iterator. */
  public Iterable<Analysis> analyses(IntPredicate wanted) {
    return () ->
        parsed.stream(
                "Fitting",
                (index, example) -> wanted.test(index) && takesPart(index, example),
                e -> pipeline.analyze(e.parsed()))
            .iterator();
  }

  /** Measures each text and each worse rendering, and keeps nothing else of them. */
  public <T> Pairs<T> measure(String task, Function<Analysis, T> measure) {
    List<Item<T>> items = new ArrayList<>();
    List<Pair<T>> pairs = new ArrayList<>();
    for (Pairs<T> share : parsed.collect(task, this::takesPart, e -> share(e, measure))) {
      items.addAll(share.items());
      pairs.addAll(share.pairs());
    }
    return switch (basis) {
      case LIST ->
          new Pairs<>(items, CrossPairs.listed(items, corpus.pairs().orElseThrow()), "a list");
      case RATINGS -> new Pairs<>(items, CrossPairs.rated(items, options.random(0)), "ratings");
      case PERMUTATIONS -> new Pairs<>(items, pairs, "permutations");
      case CORRUPTIONS -> {
        checkEachKindOccurs(pairs);
        yield new Pairs<>(items, pairs, "corruptions " + Lists.transform(mix, Damage::id));
      }
    };
  }

  /** Says why there are no pairs, given that there are none. */
  public InvalidInputException noPairs() {
    return new InvalidInputException(
        "The corpus yields no pair: "
            + switch (basis) {
              case LIST -> "the list of pairs is empty";
              case RATINGS -> "no group has two texts with different ratings";
              case PERMUTATIONS -> "no permutation differs from its text";
              case CORRUPTIONS -> "no text has two different sentences";
            });
  }

  private boolean takesPart(int index, Example example) {
    if (basis == Basis.RATINGS && example.rating().isEmpty()) {
      throw new InvalidInputException(
          "'" + example.id() + "' has no rating, and other texts have. Rate it, or leave it out");
    }
    return basis != Basis.LIST || parsed.survey().listedIds.contains(example.id());
  }

  private <T> Pairs<T> share(Entry entry, Function<Analysis, T> measure) {
    Share<T> share = new Share<>(entry, measure);
    switch (basis) {
      case LIST, RATINGS -> share.addItem(pipeline.analyze(entry.parsed()));
      case PERMUTATIONS -> share.addPermutations();
      case CORRUPTIONS -> share.addCorruptions();
    }
    return new Pairs<>(share.items, share.pairs, entry.example().id());
  }

  /** Only a kind that the caller asked for is missed. */
  private <T> void checkEachKindOccurs(List<Pair<T>> pairs) {
    for (Damage kind : corpus.damages()) {
      if (pairs.stream().noneMatch(pair -> pair.corruption().equals(Optional.of(kind)))) {
        throw new InvalidInputException(
            "The corpus yields no pair for the corruption '"
                + kind.id()
                + "', which needs "
                + Contrasts.needs(kind)
                + ". Add texts, or choose other corruptions");
      }
    }
  }

  /** One example's items and pairs. */
  private final class Share<T> {
    final List<Item<T>> items = new ArrayList<>();
    final List<Pair<T>> pairs = new ArrayList<>();
    private final Entry entry;
    private final Function<Analysis, T> measure;

    Share(Entry entry, Function<Analysis, T> measure) {
      this.entry = entry;
      this.measure = measure;
    }

    Side<T> addItem(Analysis analysis) {
      Example example = entry.example();
      Side<T> side = side(analysis);
      String group = example.group().orElse("");
      items.add(new Item<>(side, example.id(), group, example.rating(), example.ratings()));
      return side;
    }

    void addPermutations() {
      Renderings text = new Renderings(entry.parsed(), pipeline, options.oracle());
      List<Integer> given = Contrasts.range(0, text.size());
      Side<T> original = addItem(text.analyze(given));
      for (List<Integer> order : entry.example().permutations()) {
        if (!order.stream().sorted().toList().equals(given)) {
          throw new InvalidInputException(
              "The permutation " + order + " must hold each index below " + given.size() + " once");
        }
        if (!order.equals(given)) {
          addPair(original, text.analyze(order), Optional.empty(), order.hashCode());
        }
      }
      for (Text permuted : entry.example().permutedTexts()) {
        addPair(original, pipeline.analyze(permuted), Optional.empty(), pairs.size());
      }
    }

    void addCorruptions() {
      Random random = options.random(entry.index());
      int usual = (int) Math.min(COPIES_PER_TEXT, MOST_PAIRS / parsed.survey().passages);
      int copies = corpus.pairsPerText().orElse(Math.max(1, usual));
      Renderings text = new Renderings(entry.parsed(), pipeline, options.oracle());
      text.borrow(
          negatives.foreignTo(entry.index(), Math.max(30, copies), random),
          chance -> negatives.runForeignTo(entry.index(), chance));
      Contrasts contrasts = new Contrasts(text, random);
      for (List<Integer> passage : Contrasts.passages(text.size())) {
        Map<List<Integer>, Side<T>> better = new HashMap<>();
        Side<T> sound = addItem(text.analyze(passage));
        better.put(passage, sound);
        if (corpus.damages().isEmpty() && mix.contains(Lapse.DRIFT)) {
          text.afterForeignContext(passage)
              .ifPresent(worse -> addPair(sound, worse, Optional.empty(), 0));
        }
        int firstKind = (entry.index() + items.size() - 1) % mix.size() * copies;
        for (Contrast drawn : contrasts.draw(passage, mix, copies, firstKind)) {
          addPair(
              better.computeIfAbsent(drawn.better(), order -> side(text.analyze(order))),
              text.analyze(drawn.worse(), passage),
              Optional.of(drawn.kind()),
              drawn.worse().hashCode());
        }
      }
    }

    private void addPair(Side<T> better, Analysis worse, Optional<Damage> kind, int key) {
      pairs.add(new Pair<>(better, side(worse), kind, key));
    }

    private Side<T> side(Analysis analysis) {
      return new Side<>(measure.apply(analysis), entry.index(), analysis.size());
    }
  }
}
