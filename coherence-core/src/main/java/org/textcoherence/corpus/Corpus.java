package org.textcoherence.corpus;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.text.Text;

/** Examples that can be read more than once, and how to pair them. It need not fit in memory. */
public final class Corpus {
  /**
   * Two examples, by id.
   *
   * @param better the more coherent one
   * @param worse the less coherent one
   */
  public record Pair(String better, String worse) {}

  private final Supplier<Stream<Example>> examples;
  private final String name;
  private final @Nullable List<Pair> pairs;
  private final List<Damage> damages;
  private final OptionalInt pairsPerText;

  private Corpus(
      Supplier<Stream<Example>> examples,
      String name,
      @Nullable List<Pair> pairs,
      List<Damage> damages,
      OptionalInt pairsPerText) {
    this.examples = examples;
    this.name = name;
    this.pairs = pairs;
    this.damages = damages;
    this.pairsPerText = pairsPerText;
  }

  /** Returns a corpus of these examples. */
  public static Corpus of(List<Example> examples) {
    return streaming(List.copyOf(examples)::stream);
  }

  /** Returns a corpus of plain texts, whose ids count from 1. */
  public static Corpus ofTexts(List<String> texts) {
    return of(
        IntStream.range(0, texts.size())
            .mapToObj(i -> Example.of(Integer.toString(i + 1), Text.of(texts.get(i))))
            .toList());
  }

  /** Returns a corpus that opens the same examples anew for each pass, and closes them after it. */
  public static Corpus streaming(Supplier<Stream<Example>> examples) {
    return new Corpus(examples, "unnamed", null, List.of(), OptionalInt.empty());
  }

  /** Returns this corpus with the name that a trained model records. */
  public Corpus named(String description) {
    return new Corpus(examples, description, pairs, damages, pairsPerText);
  }

  /** Returns this corpus with these pairs and no others. */
  public Corpus withPairs(List<Pair> listed) {
    return new Corpus(examples, name, List.copyOf(listed), damages, pairsPerText);
  }

  /**
   * Returns this corpus with the corruptions that make its pairs, in turn, in place of any ratings
   * or permutations. One that is named twice is used twice as often.
   */
  public Corpus withCorruptions(List<Corruption> mix) {
    return withDamages(mix);
  }

  /** Does as {@link #withCorruptions} does, with damages of any kind. */
  public Corpus withDamages(List<? extends Damage> mix) {
    if (mix.isEmpty()) {
      throw new ConfigurationException("Name at least one of " + List.of(Corruption.values()));
    }
    return new Corpus(examples, name, pairs, List.copyOf(mix), pairsPerText);
  }

  /**
   * Returns this corpus with the most corrupted copies of each text. By default it is 20, and fewer
   * where that would make over 50,000 pairs.
   */
  public Corpus withPairsPerText(int most) {
    if (most < 1 || most > 10_000) {
      throw new ConfigurationException("Pairs per text must be from 1 to 10000, not " + most);
    }
    return new Corpus(examples, name, pairs, damages, OptionalInt.of(most));
  }

  /** Opens the examples. The caller closes the stream. */
  public Stream<Example> examples() {
    return examples.get();
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the listed pairs, if there is a list. */
  public Optional<List<Pair>> pairs() {
    return Optional.ofNullable(pairs);
  }

  /** Returns the damages, which are none unless they were chosen. */
  public List<Damage> damages() {
    return damages;
  }

  /** Returns the most corrupted copies of each text, if that was chosen. */
  public OptionalInt pairsPerText() {
    return pairsPerText;
  }
}
