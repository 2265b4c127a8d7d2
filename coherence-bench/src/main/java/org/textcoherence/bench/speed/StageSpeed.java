package org.textcoherence.bench.speed;

import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.textcoherence.Coherence;
import org.textcoherence.opennlp.internal.Models;
import org.textcoherence.opennlp.internal.text.SentenceSplitter;
import org.textcoherence.opennlp.internal.text.TokenSplitter;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.TagAdvice;
import org.textcoherence.opennlp.internal.words.Tagger;
import org.textcoherence.opennlp.internal.words.Words;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Each stage by itself, on the ready output of the stages before it. */
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Benchmark)
public class StageSpeed {
  @Param({"sentences", "tokens", "tags", "trees", "parser", "entities", "features"})
  public String stage = "";

  private final Coherence coherence = Coherence.create();
  private final Models models = Models.bundled();
  private final SentenceSplitter sentences =
      SentenceSplitter.guarding(models.sentences(), models.lexicon());
  private final TokenSplitter tokens = TokenSplitter.guarding(models.tokens());
  private Function<TokenCounter, Object> step = progress -> progress;

  /** Prepares the stage's inputs. */
  @Setup
  public void prepare() {
    Pipeline pipeline = coherence.pipeline();
    step =
        switch (stage) {
          case "sentences" -> step(text -> text, sentences::split);
          case "tokens" -> step(this::sentences, each(tokens::split));
          case "tags" -> step(text -> each(this::words).apply(sentences(text)), each(this::tag));
          case "trees" -> step(this::tagged, each(this::tree));
          case "parser" -> step(Text::of, pipeline::parse);
          case "entities" -> step(text -> pipeline.parse(Text.of(text)), pipeline::analyze);
          case "features" -> step(text -> pipeline.analyze(Text.of(text)), coherence::score);
          default -> throw new IllegalArgumentException("There is no stage " + stage);
        };
  }

  @Benchmark
  public Object run(TokenCounter progress) {
    return step.apply(progress);
  }

  private static <T> Function<TokenCounter, Object> step(
      Function<String, T> before, Function<T, ?> work) {
    Workload<T> workload = new Workload<>(before);
    return progress -> work.apply(workload.next(progress));
  }

  private static <T, R> Function<List<T>, List<R>> each(Function<T, R> work) {
    return items -> items.stream().map(work).toList();
  }

  private List<String> sentences(String text) {
    return sentences.split(text).stream().map(at -> text.substring(at.start(), at.end())).toList();
  }

  private Words words(String sentence) {
    return Words.of(sentence, tokens.split(sentence), models.lexicon());
  }

  private int[] tag(Words words) {
    return Tagger.tag(words, models.tags(), TagAdvice.NONE.allowedTags(words));
  }

  private List<TaggedWords> tagged(String text) {
    return sentences(text).stream().map(this::words).map(w -> new TaggedWords(w, tag(w))).toList();
  }

  private String[] tree(TaggedWords words) {
    return Labeller.label(words, Beam.findHeads(words, models.moves()), models.relations());
  }
}
