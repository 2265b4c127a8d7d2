package org.textcoherence.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Token;
import org.textcoherence.judging.Judgement;
import org.textcoherence.score.Score;
import org.textcoherence.support.Excerpts;

/** Suggests mends. A move or a deletion is tried first, and is offered only if the score rises. */
final class MendSearch {
  /** Trials score the whole text, so a book gets few: those of its costliest findings. */
  private static final int SENTENCES_TO_TRY = 1500;

  private static final int FEWEST_TRIALS = 2;

  /** A sentence moves at most so far. */
  private static final int REACH = 8;

  /** A model that reads in batches, such as a language model, pays much for each order. */
  private static final int REACH_OF_SLOW_MODEL = 2;

  private final Analysis analysis;
  private final Document document;
  private final Score score;
  private final Judgement judgement;
  private int trialsLeft;

  MendSearch(Judgement judgement) {
    this.judgement = judgement;
    this.analysis = judgement.analysis();
    this.document = analysis.document();
    this.score = judgement.score();
    this.trialsLeft =
        score.isDefined()
            ? Math.max(FEWEST_TRIALS, SENTENCES_TO_TRY / Math.max(1, document.size()))
            : 0;
  }

  List<Finding> mended(List<Finding> findings) {
    Map<Finding, Finding> mended = new HashMap<>();
    findings.stream()
        .sorted(Comparator.comparingDouble(each -> -each.cost()))
        .forEachOrdered(each -> mended.put(each, mend(each).map(each::with).orElse(each)));
    return findings.stream().map(each -> requireNonNull(mended.get(each))).toList();
  }

  private Optional<Mend> mend(Finding finding) {
    int at = finding.sentence();
    return switch (finding.kind()) {
      case REPETITION -> deletion(at, "Drop this repetition.");
      case PARAPHRASE -> deletion(at, "Drop this sentence, or merge it with that one.");
      case UNRELATED_SENTENCE ->
          deletion(at, "Drop this sentence, or say what it has to do with the rest.");
      case MISPLACED_SENTENCE -> move(at);
      case WEAK_TRANSITION -> move(at).or(() -> newParagraph(at));
      case SUBJECT_CHANGE -> newParagraph(at);
      case DANGLING_PRONOUN ->
          rewording(at, "Name what " + Excerpts.quote(wordAt(finding)) + " means.");
      case STUFFING -> rewording(at, "Say each of the repeated words once.");
      case CUT_OFF -> rewording(at, "Finish the sentence.");
      case GARBLED_SENTENCE, OTHER -> Optional.empty();
    };
  }

  private Optional<Mend> deletion(int at, String advice) {
    List<Integer> order = new ArrayList<>(analysis.givenOrder());
    order.remove(at);
    return raises(order) ? Optional.of(new Mend(Mend.Action.DELETE, at, advice)) : Optional.empty();
  }

  /** The place is picked among the sentences nearby, and then tried on the whole text. */
  private Optional<Mend> move(int at) {
    if (trialsLeft == 0) {
      return Optional.empty();
    }
    int reach = judgement.pipeline().batchSize() > 1 ? REACH_OF_SLOW_MODEL : REACH;
    int from = Math.max(0, at - reach);
    List<Integer> near =
        analysis.givenOrder().subList(from, Math.min(document.size(), at + reach + 1));
    Judgement nearby = judgement.of(near);
    Analysis window = nearby.analysis();
    ToDoubleFunction<List<Integer>> guess = order -> nearby.scoreOf(order).asOptional().orElse(0);
    return near.stream()
        .filter(
            to -> to != at && document.sentence(to).section() == document.sentence(at).section())
        .map(
            to ->
                Map.entry(
                    to, guess.applyAsDouble(moved(window.givenOrder(), at - from, to - from))))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .filter(to -> raises(moved(analysis.givenOrder(), at, to)))
        .map(
            to ->
                new Mend(
                    Mend.Action.MOVE,
                    to,
                    "Move this sentence "
                        + (to < at ? "before" : "after")
                        + " sentence "
                        + (to + 1)
                        + "."));
  }

  private Optional<Mend> newParagraph(int at) {
    boolean opensOne =
        at == 0 || document.sentence(at).paragraph() != document.sentence(at - 1).paragraph();
    return opensOne
        ? Optional.empty()
        : Optional.of(
            new Mend(
                Mend.Action.NEW_PARAGRAPH,
                at,
                "Start a new paragraph at sentence " + (at + 1) + "."));
  }

  private static Optional<Mend> rewording(int at, String advice) {
    return Optional.of(new Mend(Mend.Action.REWORD, at, advice));
  }

  private String wordAt(Finding finding) {
    return document.sentence(finding.sentence()).tokens().stream()
        .filter(token -> token.start() == finding.start())
        .map(Token::form)
        .findFirst()
        .orElse("it");
  }

  private boolean raises(List<Integer> order) {
    if (trialsLeft == 0) {
      return false;
    }
    trialsLeft--;
    Score changed = judgement.scoreOf(order);
    return changed.isDefined() && changed.value() > score.value();
  }

  private static List<Integer> moved(List<Integer> given, int from, int to) {
    List<Integer> order = new ArrayList<>(given);
    order.add(to, order.remove(from));
    return order;
  }
}
