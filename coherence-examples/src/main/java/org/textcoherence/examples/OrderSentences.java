package org.textcoherence.examples;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.ordering.Ordering;

/** Puts loose sentences in order, then finds the place for one more. */
public final class OrderSentences {
  private OrderSentences() {}

  public static void main(String[] args) {
    List<String> notes =
        List.of(
            "She sent the coins to a museum in York.",
            "The museum will display them next year.",
            "A farmer found a jar of Roman coins in her field on Monday.");

    Coherence coherence = Coherence.create();
    Ordering ordered = coherence.order(notes);
    System.out.println(ordered.order() + " " + ordered);

    Ordering extended = coherence.insert(ordered.sentences(), "The jar held about 300 coins.");
    System.out.println(extended.order() + " " + extended);
  }
}
