package org.textcoherence.explain;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.explain.Finding.Kind;
import org.textcoherence.judging.Judgement;
import org.textcoherence.support.Excerpts;

/** Turns the faults by which a model loses into findings, less those that the layout excuses. */
final class Findings {
  /**
   * These kinds say only that the flow suffers. Beside a finding that says why, they add nothing.
   */
  private static final Set<Kind> SYMPTOMS =
      EnumSet.of(Kind.WEAK_TRANSITION, Kind.MISPLACED_SENTENCE);

  private static final Set<Kind> CAUSES =
      EnumSet.of(Kind.UNRELATED_SENTENCE, Kind.SUBJECT_CHANGE, Kind.GARBLED_SENTENCE);

  private static final Set<Kind> BREAKS =
      EnumSet.of(Kind.WEAK_TRANSITION, Kind.UNRELATED_SENTENCE, Kind.SUBJECT_CHANGE);

  private final Document document;

  private final Analysis analysis;

  private Findings(Analysis analysis) {
    this.analysis = analysis;
    this.document = analysis.document();
  }

  static List<Finding> of(Judgement judgement, Set<String> ignored) {
    Document document = judgement.analysis().document();
    if (document.size() == 0) {
      return List.of();
    }
    FeatureVector thresholds = judgement.model().thresholds();
    Findings findings = new Findings(judgement.analysis());
    Suppressions comments = new Suppressions(judgement.text());
    Map<List<Object>, Finding> byPlace = new LinkedHashMap<>();
    for (Evidence.Piece piece : judgement.evidence().pieces()) {
      if (piece.fault().isPresent()
          && piece.fault().get().severity()
              > thresholds.get(piece.feature() + "/" + piece.fault().get().kind())
          && !findings.isExcused(piece.location(), Kind.of(piece.fault().get().kind()))) {
        double cost = judgement.cost(piece);
        if (cost > 0 && !isOutweighed(piece, judgement.evidence())) {
          byPlace.merge(
              List.of(piece.location(), piece.fault().get().kind()),
              findings.describe(piece.location(), piece.fault().get(), cost),
              BinaryOperator.maxBy(Comparator.comparingDouble(Finding::cost)));
        }
      }
    }
    Set<Integer> explained = new HashSet<>();
    byPlace.values().stream()
        .filter(each -> CAUSES.contains(each.kind()))
        .forEach(
            cause ->
                explained.addAll(
                    List.of(cause.sentence() - 1, cause.sentence(), cause.sentence() + 1)));
    Set<Integer> repeated =
        byPlace.values().stream()
            .filter(each -> each.kind() == Kind.REPETITION || each.kind() == Kind.STUFFING)
            .map(Finding::sentence)
            .collect(Collectors.toSet());
    Map<Integer, Double> shifts =
        byPlace.values().stream()
            .filter(each -> each.kind() == Kind.SUBJECT_CHANGE)
            .collect(Collectors.toMap(Finding::sentence, Finding::cost, Math::max));
    return byPlace.values().stream()
        .filter(each -> each.kind() != Kind.SUBJECT_CHANGE || isPeak(shifts, each.sentence()))
        .filter(each -> each.kind() != Kind.PARAPHRASE || !repeated.contains(each.sentence()))
        .filter(each -> !(SYMPTOMS.contains(each.kind()) && explained.contains(each.sentence())))
        .filter(each -> !ignored.contains(each.label()) && !comments.hide(each))
        .sorted(
            Comparator.comparing(Finding::kind)
                .thenComparing(Finding::label)
                .thenComparingDouble(
                    each -> each.kind() == Kind.WEAK_TRANSITION ? -each.cost() : each.sentence()))
        .toList();
  }

  /** A sentence is not called unrelated if, by all the evidence, it follows on from the last. */
  private static boolean isOutweighed(Evidence.Piece piece, Evidence all) {
    return Kind.of(piece.fault().orElseThrow().kind()) == Kind.UNRELATED_SENTENCE
        && all.link(piece.location().sentence()).orElse(0) > 0;
  }

  /** One change of subject shows at the steps around it too, and the costliest stands for all. */
  private static boolean isPeak(Map<Integer, Double> costs, int at) {
    double own = costs.getOrDefault(at, 0.0);
    return own > costs.getOrDefault(at - 1, 0.0) && own >= costs.getOrDefault(at + 1, 0.0);
  }

  /** A new paragraph announces a looser link. The extractors have allowed for all other layout. */
  private boolean isExcused(Location location, Kind kind) {
    int at = location.sentence();
    int before = previous(at);
    return before < 0
        ? location.scope() == Location.Scope.TRANSITION
        : SYMPTOMS.contains(kind)
            && document.sentence(before).paragraph() != document.sentence(at).paragraph();
  }

  /** Names the subject that a sentence brings in, if the grid has one. */
  private String newSubject(int sentence) {
    return analysis.grid().columns().stream()
        .filter(column -> column.nthSentence(0) == sentence && column.nthRole(0) == Role.SUBJECT)
        .findFirst()
        .map(column -> " Nothing introduces " + Excerpts.quote(column.name()) + ".")
        .orElse("");
  }

  private Finding describe(Location location, Fault fault, double cost) {
    int at = location.sentence();
    Sentence sentence = document.sentence(at);
    String complaint =
        Excerpts.oneLine(fault.complaint())
            + "."
            + (BREAKS.contains(Kind.of(fault.kind())) ? newSubject(at) : "");
    String opening = Excerpts.quote(sentence.plainText());
    return switch (location.scope()) {
      case TOKEN -> {
        Token token = sentence.token(location.token());
        yield new Finding(
            fault.kind(),
            at,
            Span.of(token),
            Excerpts.quote(token.form()) + " in sentence " + (at + 1) + " " + complaint,
            cost);
      }
      case TRANSITION ->
          new Finding(
              fault.kind(),
              at,
              Span.covering(document.sentence(previous(at)), sentence),
              "Between sentences "
                  + (previous(at) + 1)
                  + " and "
                  + (at + 1)
                  + ", at "
                  + opening
                  + ", "
                  + complaint,
              cost);
      case SENTENCE, TEXT ->
          new Finding(
              fault.kind(),
              at,
              Span.of(sentence),
              "Sentence " + (at + 1) + ", " + opening + ", " + complaint,
              cost);
    };
  }

  /** Returns the last sentence before this one that is not blank, or -1. */
  private int previous(int sentence) {
    int before = sentence - 1;
    while (before >= 0 && document.sentence(before).size() == 0) {
      before--;
    }
    return before;
  }
}
