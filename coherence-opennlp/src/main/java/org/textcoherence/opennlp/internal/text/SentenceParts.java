package org.textcoherence.opennlp.internal.text;

import java.util.List;
import opennlp.tools.util.Span;

/** Cuts a sentence into pieces that are parsed one by one. Nearly every sentence is one piece. */
public final class SentenceParts {
  private static final int LONGEST = 200;
  private static final int LONGEST_DATELINE = 12;

  private SentenceParts() {}

  /** Returns the index after the last token of the piece that starts at token {@code from}. */
  public static int end(String text, List<Span> tokens, int from) {
    int dateline = from == 0 ? endOfDateline(text, tokens) : 0;
    if (dateline > 0) {
      return dateline;
    }
    int limit = from + LONGEST;
    if (tokens.size() <= limit) {
      return tokens.size();
    }
    for (String marks : List.of(".!?;", ":,")) {
      for (int end = limit; end > from + LONGEST / 2; end--) {
        if (marks.indexOf(initial(text, tokens.get(end - 1))) >= 0) {
          return end;
        }
      }
    }
    return limit;
  }

  /** Finds "LIMA, Peru (AP)" or "LIMA --", which would otherwise become part of the subject. */
  private static int endOfDateline(String text, List<Span> tokens) {
    Span first = tokens.get(0);
    if (!Character.isUpperCase(initial(text, first))
        || !Character.isUpperCase(Characters.at(text, first.getStart() + 1))) {
      return 0;
    }
    for (int i = 1; i < Math.min(LONGEST_DATELINE, tokens.size() - 1); i++) {
      String form = tokens.get(i).getCoveredText(text).toString();
      char next = initial(text, tokens.get(i + 1));
      if (Character.isLowerCase(form.charAt(0))) {
        return 0;
      }
      boolean spaced = tokens.get(i).getStart() > tokens.get(i - 1).getEnd();
      boolean closes =
          switch (form) {
            case ")", "-RRB-", "--", "—", "_" -> true;
            case "-", "–" -> spaced;
            default -> false;
          };
      if (closes && Character.isUpperCase(next)) {
        return hasSmallLetter(text, tokens.get(i + 1).getStart()) ? i + 1 : 0;
      }
    }
    return 0;
  }

  private static boolean hasSmallLetter(String text, int from) {
    return text.substring(from).chars().anyMatch(Character::isLowerCase);
  }

  private static char initial(String text, Span token) {
    return text.charAt(token.getStart());
  }
}
