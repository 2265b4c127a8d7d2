package org.textcoherence.analysis.features.discourse;

import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Whose words a sentence gives. */
public enum Speech {
  PLAIN,
  HEADING,
  QUESTION,
  REPORTED,
  PARTLY_QUOTED,
  QUOTED,
  /** A quotation begins and goes on past the sentence. */
  OPENS,
  /** A quotation that began earlier ends. */
  CLOSES;

  public static Speech of(Sentence sentence) {
    boolean marked = false;
    boolean open = false;
    boolean closedFirst = false;
    boolean reported = false;
    for (int i = 0; i < sentence.size(); i++) {
      int direction = quoteDirection(sentence, i, open);
      if (direction != 0) {
        closedFirst |= !marked && direction < 0;
        marked = true;
        open = direction > 0;
      }
      reported |= reports(sentence.token(i));
    }
    if (Layout.isHeading(sentence)) {
      return HEADING;
    }
    if (marked) {
      boolean whole = quoteDirection(sentence, 0, false) > 0;
      return closedFirst ? CLOSES : open ? OPENS : whole ? QUOTED : PARTLY_QUOTED;
    }
    return sentence.plainText().endsWith("?") ? QUESTION : reported ? REPORTED : PLAIN;
  }

  /** Returns whether any of the words stand in quotation marks. */
  public boolean quotes() {
    return this == PARTLY_QUOTED || this == QUOTED || this == OPENS || this == CLOSES;
  }

  /** Returns 1 for a mark that opens, -1 for one that closes, and 0 for any other token. */
  private static int quoteDirection(Sentence sentence, int index, boolean open) {
    return switch (sentence.token(index).form()) {
      case "“", "``" -> 1;
      case "”", "''" -> -1;
      case "\"" -> open || (index > 0 && clings(sentence, index)) ? -1 : 1;
      default -> 0;
    };
  }

  private static boolean clings(Sentence sentence, int index) {
    return index == sentence.size() - 1
        || sentence.token(index - 1).end() == sentence.token(index).start();
  }

  private static boolean reports(Token token) {
    return switch (token.lowerForm()) {
      case "said", "says", "told", "stated", "added", "according", "reported" -> true;
      default -> false;
    };
  }
}
