package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.explain.internal.Flow;

/** Finds weak transitions and unrelated sentences. Transition <i>i</i> leaves position <i>i</i>. */
record Breaks(Document document, Flow flow, List<Transition> transitions) {
  /** A fault is reported when it is likelier than not. */
  private static final double EVEN_ODDS = 0.5;

  List<Finding> find() {
    List<Finding> findings = new ArrayList<>();
    IntStream.range(0, transitions.size())
        .filter(this::isWeak)
        .mapToObj(transitions::get)
        .sorted(Comparator.comparingDouble(Transition::strength))
        .forEachOrdered(transition -> findings.add(weak(transition)));
    IntStream.range(0, flow.size())
        .filter(this::isUnrelated)
        .forEachOrdered(at -> findings.add(unrelated(at)));
    return findings;
  }

  /** One stray sentence weakens the transitions on both its sides; the weaker stands for both. */
  private boolean isWeak(int i) {
    return strength(i) < Flow.BREAK_BELOW
        && strength(i) < strength(i - 1)
        && strength(i) <= strength(i + 1);
  }

  private double strength(int i) {
    return i < 0 || i >= transitions.size() ? 1 : transitions.get(i).strength();
  }

  /** Of just two sentences, neither can be called the odd one out. */
  private boolean isUnrelated(int at) {
    return flow.size() > 2 && flow.fit(at) < EVEN_ODDS;
  }

  private Finding weak(Transition transition) {
    List<String> shared = transition.sharedEntities();
    String message =
        "The flow breaks between sentences "
            + (transition.from() + 1)
            + " and "
            + (transition.to() + 1)
            + ", at "
            + Wording.quote(document.sentence(transition.to()).text())
            + (shared.isEmpty()
                ? ": they share no entity."
                : ": they share only " + Wording.some(shared) + ".");
    Span span = new Span(transition.start(), transition.end());
    return new Finding(Finding.Kind.WEAK_TRANSITION, transition.to(), span, message);
  }

  private Finding unrelated(int at) {
    int index = flow.index(at);
    Sentence sentence = document.sentence(index);
    String message =
        "Sentence "
            + (index + 1)
            + ", "
            + Wording.quote(sentence.text())
            + ", seems unrelated to the sentences "
            + (at == 0 ? "after" : at == flow.size() - 1 ? "before" : "around")
            + " it.";
    return new Finding(Finding.Kind.UNRELATED_SENTENCE, index, Span.of(sentence), message);
  }
}
