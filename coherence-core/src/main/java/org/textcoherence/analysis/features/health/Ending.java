package org.textcoherence.analysis.features.health;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.textcoherence.analysis.features.PlainProse;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** A last sentence that stops in the middle. */
final class Ending implements HealthFeature {
  private static final Fault CUT_OFF = Fault.of("cut-off", "breaks off");
  private static final Set<PartOfSpeech> LEADING_ON =
      EnumSet.of(
          PartOfSpeech.DET,
          PartOfSpeech.ADP,
          PartOfSpeech.CCONJ,
          PartOfSpeech.SCONJ,
          PartOfSpeech.AUX,
          PartOfSpeech.PART);

  /** A shorter line, or one without a verb, may be a signature or a caption. */
  private static final int FEWEST_TOKENS = 5;

  private final Document document;

  /** In a list or a transcript, few sentences have a closing mark, and the lack means nothing. */
  private final boolean usuallyClosed;

  Ending(Document document) {
    this.document = document;
    List<Sentence> sentences =
        document.sentences().stream().filter(each -> each.size() > 0).toList();
    long open = sentences.stream().filter(Ending::isOpen).count();
    this.usuallyClosed = 2 * (open - 1) < Math.max(1, sentences.size() - 1);
  }

  @Override
  public void addTo(Evidence.Builder evidence, SentenceOrder steps) {
    int last = steps.size() - 1;
    if (last >= 0 && breaksOff(document.sentence(steps.sentence(last)), steps.placement(last))) {
      // It costs a long text less, as any one fault does, but never much less than a short one.
      evidence.add(
          Location.ofSentence(steps.place(last)),
          "health:cut-off",
          Math.min(1, 3 / Math.sqrt(steps.size())),
          CUT_OFF);
    }
  }

  private boolean breaksOff(Sentence sentence, Placement placement) {
    // An item needs no full stop.
    boolean needsStop = usuallyClosed && !placement.inList() && PlainProse.is(sentence);
    Token end = sentence.token(sentence.size() - 1);
    boolean clause =
        sentence.size() >= FEWEST_TOKENS && sentence.tokens().stream().anyMatch(Ending::isVerb);
    boolean leadsOn =
        LEADING_ON.contains(end.partOfSpeech())
            || Set.of("the", "a", "an", "and", "or").contains(end.form());
    return isOpen(sentence)
        && ((leadsOn && (needsStop || end.partOfSpeech() == PartOfSpeech.DET))
            || (clause && needsStop && !placement.startsAfresh()));
  }

  private static boolean isOpen(Sentence sentence) {
    Token end = sentence.token(sentence.size() - 1);
    return end.form().equals(",")
        || Character.isLetterOrDigit(end.form().codePointBefore(end.form().length()));
  }

  private static boolean isVerb(Token token) {
    return token.partOfSpeech() == PartOfSpeech.VERB || token.partOfSpeech() == PartOfSpeech.AUX;
  }
}
