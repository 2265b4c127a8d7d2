package org.textcoherence;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.batch.Batch;
import org.textcoherence.explain.Explanation;
import org.textcoherence.judging.Judge;
import org.textcoherence.judging.Judgement;
import org.textcoherence.model.Model;
import org.textcoherence.ordering.Ordering;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.StageChoices;
import org.textcoherence.score.Ranked;
import org.textcoherence.score.Score;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.segment.Segmentation;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Verdict;

/**
 * Scores, ranks, explains, orders and segments English text. Immutable and thread-safe. Creating
 * one loads its models, so create it once and share it.
 *
 * <p>Every failure that input or configuration can cause is a {@link CoherenceException}.
 */
public final class Coherence implements AutoCloseable {
  private final Model model;
  private final Pipeline pipeline;
  private final Judge judge;

  private final Set<String> ignored;

  private Coherence(Model model, Pipeline pipeline, Set<String> switchedOff, Set<String> ignored) {
    this.ignored = Set.copyOf(ignored);
    this.model = model;
    this.pipeline = pipeline;
    this.judge = new Judge(model, pipeline, switchedOff);
  }

  /** Loads the default model, {@code general}, unless system properties choose otherwise. */
  public static Coherence create() {
    return builder().build();
  }

  /** Starts a choice of model and stages. */
  public static Builder builder() {
    return new Builder();
  }

  /** Says whether plain text is broken, why and where. */
  public Verdict check(String text) {
    return check(Text.of(text));
  }

  /**
   * Checks any form of text, with any model. A context marks the text as a reply, and is not read.
   *
   * @throws InvalidInputException only if the text is past the {@link Limits}
   */
  public Verdict check(Text text) {
    return judge(text).verdict();
  }

  /** Returns a text's score and verdict, for which it is parsed once. */
  public Judgement judge(Text text) {
    return judgeAll(List.of(text)).get(0);
  }

  /** Judges a text that the {@link #pipeline()} has analysed. */
  public Judgement judge(Analysis analysis) {
    return judge.judge(analysis);
  }

  /** Judges texts together, which is faster with a model such as {@code neural}. */
  public List<Judgement> judgeAll(List<Text> texts) {
    return judge.judge(List.copyOf(texts));
  }

  /** Scores plain text. Under two sentences, for example, the score is undefined and says why. */
  public Score score(String text) {
    return score(Text.of(text));
  }

  /** Scores Markdown, a list of sentences, a parsed document or a grid. */
  public Score score(Text text) {
    return judge(text).score();
  }

  /**
   * Scores a stream of texts on all cores, in bounded memory and in input order. For another number
   * of threads, or to go on after a failure, use a {@link Batch}.
   */
  public Stream<Score> scoreAll(Stream<Text> texts) {
    return Batch.onAllCores()
        .mapGroups(texts, Text::length, pipeline.batchSize(), this::scoreTogether);
  }

  private List<Score> scoreTogether(List<Text> texts) {
    List<Judgement> all = judgeAll(texts);
    try {
      return all.stream().map(Judgement::score).toList();
    } catch (InvalidInputException e) {
      // The scores before the bad text are still due.
      return Lists.transform(all, Judgement::score);
    }
  }

  /**
   * Returns plain texts, the best first: those that pass the verdict before those that fail, and of
   * each the most coherent first. A text that says far less than a rival, or has no score, comes
   * after it.
   */
  public List<Ranked<String>> rank(List<String> texts) {
    return warnOfUnscored(Ranked.byMerit(texts, text -> judge(Text.of(text)).merit()));
  }

  /** Ranks any forms of text. One with a context must also say something about that. */
  public List<Ranked<Text>> rankTexts(List<Text> texts) {
    return warnOfUnscored(Ranked.byMerit(texts, text -> judge(text).merit()));
  }

  private static <T> List<Ranked<T>> warnOfUnscored(List<Ranked<T>> ranking) {
    long unscored = ranking.stream().filter(each -> !each.score().isDefined()).count();
    if (unscored > 0 && unscored < ranking.size()) {
      LoggerFactory.getLogger(Coherence.class)
          .warn(
              "{} of the {} texts have no score, and come after those that have, however good they are",
              unscored,
              ranking.size());
    }
    return ranking;
  }

  /** Returns the entity grid of plain text. */
  public EntityGrid grid(String text) {
    return grid(Text.of(text));
  }

  /** Returns the entity grid. */
  public EntityGrid grid(Text text) {
    return pipeline.analyze(text).grid();
  }

  /** Says what the score of plain text is made of, and where the text's flow breaks. */
  public Explanation explain(String text) {
    return explain(Text.of(text));
  }

  /** Explains Markdown, a list of sentences, a parsed document or a grid. */
  public Explanation explain(Text text) {
    return Explanation.of(judge(text), ignored);
  }

  /** Cuts plain text where its subject changes. */
  public Segmentation segment(String text) {
    return segment(Text.of(text), SegmentOptions.defaults());
  }

  /**
   * Cuts a text where its subject changes, at each heading, and wherever the size demands it.
   *
   * @throws InvalidInputException if it is a bare grid
   */
  public Segmentation segment(Text text, SegmentOptions options) {
    Judgement judgement = judge(text);
    return Segmentation.of(text, judgement.analysis(), judgement.strengths(), options);
  }

  /**
   * Finds the best order of the sentences, whatever order they are given in.
   *
   * @throws InvalidInputException past {@link Limits#sentencesToOrder()}
   */
  public Ordering order(List<String> sentences) {
    pipeline.limits().checkOrderable(sentences.size());
    return order(Text.ofSentences(sentences));
  }

  /** Finds the best order of a text's sentences. */
  public Ordering order(Text text) {
    return order(text, Ordering.Unit.SENTENCE);
  }

  /** Finds the best order of a text's sentences or paragraphs. */
  public Ordering order(Text text, Ordering.Unit unit) {
    return Ordering.best(judge(text), unit);
  }

  /**
   * Finds the best place for one more sentence. In the result's order it has the index {@code
   * sentences.size()}.
   */
  public Ordering insert(List<String> sentences, String sentence) {
    pipeline.limits().checkOrderable(sentences.size() + 1);
    return insert(Text.ofSentences(sentences), sentence);
  }

  /** Finds the best place in a text for one more sentence, whose index follows the text's. */
  public Ordering insert(Text text, String sentence) {
    return Ordering.bestPlace(judge(text), sentence);
  }

  /** Returns the model. */
  public Model model() {
    return model;
  }

  /** Returns the stages, for a text's parse, entities or features. */
  public Pipeline pipeline() {
    return pipeline;
  }

  /** Closes the stages that were created from ids. The default ones need no closing. */
  @Override
  public void close() {
    judge.close();
  }

  /**
   * Chooses the model and the stages. What is not chosen here comes from system properties, then
   * from the model. The property {@code coherence.model} names a bundled model or a file.
   */
  public static final class Builder extends StageChoices<Builder> {
    private Supplier<Model> model = () -> Model.named(defaultModel(), limits(), classLoader());

    private final Set<String> switchedOff = new HashSet<>();

    private final Set<String> ignored = new HashSet<>();

    private Builder() {}

    /** Chooses one of the {@link Model#bundledNames()}, else a plugin's model, else a file. */
    public Builder model(String nameOrFile) {
      requireNonNull(nameOrFile, "nameOrFile");
      model = () -> Model.named(nameOrFile, limits(), classLoader());
      return this;
    }

    /** Chooses a model file. */
    public Builder model(Path file) {
      requireNonNull(file, "file");
      model = () -> Model.load(file, limits());
      return this;
    }

    /** Uses this model. */
    public Builder model(Model loaded) {
      requireNonNull(loaded, "model");
      model = () -> loaded;
      return this;
    }

    /** Leaves some kinds of finding, such as {@code paraphrase}, out of explanations. */
    public Builder withoutFindings(String... kinds) {
      ignored.addAll(List.of(kinds));
      return this;
    }

    /** Switches off the checks for some kinds of problem, such as {@code boilerplate}. */
    public Builder withoutChecks(String... kinds) {
      switchedOff.addAll(List.of(kinds));
      return this;
    }

    /**
     * Loads the model and its stages.
     *
     * @throws CoherenceException if one is unknown or broken, or two do not fit together
     */
    public Coherence build() {
      Model chosen = model.get();
      return new Coherence(chosen, restore(chosen.recipe()), switchedOff, ignored);
    }

    private static String defaultModel() {
      String named = System.getProperty("coherence.model", "").strip();
      return named.isEmpty() ? Model.bundledNames().get(0) : named;
    }

    @Override
    protected Builder self() {
      return this;
    }
  }
}
