package org.textcoherence.judging;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import org.textcoherence.judging.checks.Relevance;
import org.textcoherence.score.Merit;
import org.textcoherence.score.Ranked;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Verdict;

/**
 * One text under one model. It is parsed once, when the first answer needs that, whatever is asked
 * of it. Thread-safe.
 */
public final class Judgement {
  private final Text text;
  private final Supplier<Score> score;
  private final Supplier<Verdict> verdict;

  public Judgement(Text text, Supplier<Score> score, Supplier<Verdict> verdict) {
    this.text = text;
    this.score = Suppliers.memoize(score::get);
    this.verdict = Suppliers.memoize(verdict::get);
  }

  /** Returns how well the text hangs together. */
  public Score score() {
    return score.get();
  }

  /** Returns whether the text is broken. */
  public Verdict verdict() {
    return verdict.get();
  }

  /** Returns what {@link Ranked#byMerit} ranks by, which holds none of the text. */
  public Merit merit() {
    return new Merit(score(), verdict(), Relevance.of(text));
  }
}
