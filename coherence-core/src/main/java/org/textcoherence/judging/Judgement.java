package org.textcoherence.judging;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Sentence;
import org.textcoherence.judging.checks.CheckedText;
import org.textcoherence.model.Model;
import org.textcoherence.model.Style;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Merit;
import org.textcoherence.score.Ranked;
import org.textcoherence.score.Score;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Verdict;

/**
 * One text under one model, parsed once and prepared once, whatever is asked of it. The
 * explanation, the order and the segments are functions of it. One thread uses it at a time.
 */
public final class Judgement {
  private final Judge judge;
  private final Text text;
  private final Supplier<Analysis> analysis;
  private final Supplier<Reading> reading;
  private final Supplier<Optional<String>> whyUndefined;
  private final Supplier<FeatureVector> features = Suppliers.memoize(this::sum);
  private final Supplier<Evidence> evidence = Suppliers.memoize(this::locate);
  private final Supplier<FeatureVector> style = Suppliers.memoize(() -> Style.of(analysis()));
  private final Supplier<Verdict> verdict = Suppliers.memoize(this::check);

  Judgement(Judge judge, Text text, Supplier<Analysis> analysis, Supplier<Reading> reading) {
    this.judge = judge;
    this.text = text;
    this.analysis = analysis;
    this.reading = Suppliers.memoize(reading::get);
    this.whyUndefined = Suppliers.memoize(() -> judge.pipeline.whyUndefined(analysis.get()));
  }

  /** Returns how well the text hangs together. */
  public Score score() {
    return score(features);
  }

  /** Returns whether the text is broken. */
  public Verdict verdict() {
    return verdict.get();
  }

  /** Returns what {@link Ranked#byMerit} ranks by, which holds none of the text. */
  public Merit merit() {
    return new Merit(score(), verdict(), Relevance.of(text));
  }

  /** Returns the text as it was given. */
  public Text text() {
    return text;
  }

  /** Returns its sentences, entities and grid. */
  public Analysis analysis() {
    return analysis.get();
  }

  /** Returns the score of some of the sentences, in any order. */
  public Score scoreOf(List<Integer> order) {
    boolean all = order.size() == analysis().size() && Set.copyOf(order).size() == order.size();
    return all ? score(() -> reading.get().features(order)) : of(order).score();
  }

  /** Returns the judgement of some of the sentences, after the same context. */
  public Judgement of(List<Integer> order) {
    return judge.judge(analysis().reordered(order));
  }

  /** Returns the judgement of this text with one more sentence at its end. */
  public Judgement plus(String sentence) {
    List<Sentence> all = new ArrayList<>(judge.pipeline.parse(text).sentences());
    Document added = judge.pipeline.parse(Text.ofSentences(List.of(sentence)));
    all.addAll(added.sentences());
    Analysis longer = judge.pipeline.analyze(added.withSentences(all));
    return judge.judge(
        text.context().map(judge.pipeline::parse).map(longer::withContext).orElse(longer));
  }

  /** Returns the extractors' scores of each two sentences, unless none gives any. */
  public Optional<PairScores> pairScores() {
    return judge.pipeline.pairScores(analysis().withContext(Document.of(List.of(), Set.of())));
  }

  /** Returns the parts that add up to the score, and none if that is undefined. */
  public FeatureVector contributions() {
    return whyUndefined.get().isPresent()
        ? FeatureVector.empty()
        : judge.scorer.contributions(features.get());
  }

  /** Returns the evidence, of which a text in a language that the model cannot read has none. */
  public Evidence evidence() {
    return evidence.get();
  }

  /** Returns how much higher the score would be without a piece of the evidence. */
  public double cost(Evidence.Piece piece) {
    FeatureVector own = FeatureVector.of(piece.feature(), piece.value());
    FeatureVector all = evidence().features();
    return judge.scorer instanceof LinearModel
        ? -judge.scorer.score(own)
        : judge.scorer.score(all.minus(own)) - judge.scorer.score(all);
  }

  /**
   * Returns the strength of the transition into each sentence, from 0 to 1. It is NaN for the
   * first, for a blank one, and in a language that the model cannot read.
   */
  public double[] strengths() {
    double[] none = new double[analysis().size()];
    Arrays.fill(none, Double.NaN);
    return isForeign() ? none : TransitionStrengths.of(this, none);
  }

  /** Returns the model. */
  public Model model() {
    return judge.model;
  }

  /** Returns the stages. */
  public Pipeline pipeline() {
    return judge.pipeline;
  }

  private Score score(Supplier<FeatureVector> of) {
    int size = analysis().size();
    return whyUndefined
        .get()
        .map(reason -> Score.undefined(reason, size))
        .orElseGet(
            () -> judge.model.withPercentile(Score.of(judge.scorer.score(of.get()), size), style));
  }

  private FeatureVector sum() {
    return reading.get().features(analysis().givenOrder());
  }

  private Evidence locate() {
    // Asking why also refuses a text that lacks what an extractor needs.
    return whyUndefined.get().isPresent() && isForeign()
        ? Evidence.builder().build()
        : reading.get().judge(analysis().givenOrder());
  }

  private boolean isForeign() {
    return judge.pipeline.whyForeign(analysis().document()).isPresent();
  }

  private Verdict check() {
    Set<String> kinds = judge.pipeline.checks(analysis().document().layers());
    return judge.checks.run(
        new CheckedText(
            text,
            analysis(),
            kinds,
            Suppliers.memoize(() -> reading.get().suspicions(analysis().givenOrder()))));
  }
}
