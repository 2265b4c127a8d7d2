package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.endOfWord;
import static org.textcoherence.opennlp.internal.text.Characters.isApostrophe;
import static org.textcoherence.opennlp.internal.text.Characters.isDigit;
import static org.textcoherence.opennlp.internal.text.Characters.isSpace;
import static org.textcoherence.opennlp.internal.text.Characters.skipSpaces;

import java.util.ArrayList;
import java.util.List;
import opennlp.tools.util.Span;

/** One pass over a sentence, which cuts tokens as the English treebanks do. */
final class TokenScanner {
  private static final List<String> LINK_STARTS = List.of("http://", "https://", "ftp://", "www.");
  private static final List<String> BRACKET_NAMES =
      List.of("-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-");
  private static final List<String> FUSED_WORDS = List.of("cannot", "gonna", "wanna", "gotta");
  private static final int FUSED_STEM = 3;
  private static final int LONGEST_MAILBOX = 64;
  private static final int LONGEST_ABBREVIATION = 12;

  private final String text;
  private final TokenBoundaryClassifier boundaries;
  private final boolean mayHoldMail;

  TokenScanner(String text, TokenBoundaryClassifier boundaries) {
    this.text = text;
    this.boundaries = boundaries;
    this.mayHoldMail = text.indexOf('@') >= 0;
  }

  List<Span> scan() {
    List<Span> tokens = new ArrayList<>(Math.min(text.length() / 4, 100));
    int start = skipSpaces(text, 0);
    while (start < text.length()) {
      int letters = endOfWord(text, start);
      int end = letters > start ? endOfWordToken(start, letters) : endOfPunctuation(start);
      tokens.add(new Span(start, end));
      start = skipSpaces(text, end);
    }
    return tokens;
  }

  private int endOfWordToken(int start, int letters) {
    if (isFused(start, letters)) {
      return start + FUSED_STEM;
    }
    if (text.startsWith("nt", letters - 2)
        && letters - start > 2
        && SplittingWords.isNegated(text.substring(start, letters - 2))) {
      return letters - 2;
    }
    if (isDigit(at(start)) && isUnitAfterNumber(start, letters)) {
      return endOfDigits(start);
    }
    if (isSpace(at(letters))) {
      return letters;
    }
    if (startsWithAny(LINK_STARTS, start) || (mayHoldMail && isMail(start))) {
      return endOfLink(start);
    }
    int end = letters;
    int further = endOfWord(text, end + 1);
    while (further > end + 1) {
      if (isNegation(end, further) && end - 1 > start) {
        return end - 1;
      }
      if (!joins(start, end, further)) {
        break;
      }
      if (isDigit(at(start)) && at(end) != '-' && isUnitAfterNumber(end + 1, further)) {
        return endOfDigits(end + 1);
      }
      end = further;
      further = endOfWord(text, end + 1);
    }
    return ownsFullStop(start, end) ? end + 1 : end;
  }

  /** Decides about the one mark at {@code boundary}, which has letters or digits on both sides. */
  private boolean joins(int start, int boundary, int end) {
    char mark = at(boundary);
    if (isApostrophe(mark)) {
      return !SplittingWords.isClitic(text.substring(boundary + 1, end));
    }
    boolean inNumber = isDigit(at(boundary - 1)) && isDigit(at(boundary + 1));
    return switch (mark) {
      case '_' -> true;
      case ',', ':' -> inNumber;
      case '.' -> inNumber || end == boundary + 2 || !boundaries.splits(text, start, boundary, end);
      case '-', '/', '&' ->
          !startsWithAny(BRACKET_NAMES, boundary) && !boundaries.splits(text, start, boundary, end);
      default -> false;
    };
  }

  private boolean isFused(int start, int end) {
    int length = end - start;
    if (length == 5 || length == 6) {
      for (String word : FUSED_WORDS) {
        if (word.length() == length && text.regionMatches(true, start, word, 0, length)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Tells "5km" from "5th" and "1990s". */
  private boolean isUnitAfterNumber(int start, int end) {
    int boundary = endOfDigits(start);
    return boundary > start
        && boundary < end
        && Character.isLetter(at(boundary))
        && boundaries.splits(text, start, boundary, end);
  }

  private boolean isNegation(int boundary, int end) {
    return isApostrophe(at(boundary))
        && end == boundary + 2
        && Character.toLowerCase(at(boundary - 1)) == 'n'
        && Character.toLowerCase(at(boundary + 1)) == 't';
  }

  private boolean ownsFullStop(int start, int end) {
    if (at(end) != '.' || at(end + 1) == '.' || end - start > LONGEST_ABBREVIATION) {
      return false;
    }
    int next = skipSpaces(text, end + 1);
    String word = text.substring(start, end);
    // The last full stop is the sentence's, unless the word has others, like "U.S.".
    return (next < text.length() || word.indexOf('.') > 0)
        && SplittingWords.isAbbreviation(word, at(next));
  }

  private boolean isMail(int start) {
    int i = start;
    while (i < start + LONGEST_MAILBOX
        && (Character.isLetterOrDigit(at(i)) || "._-+".indexOf(at(i)) >= 0)) {
      i++;
    }
    return at(i) == '@' && Character.isLetterOrDigit(at(i + 1));
  }

  private int endOfLink(int start) {
    int end = start;
    while (!isSpace(at(end)) && "<>\"“”()[]".indexOf(at(end)) < 0) {
      end++;
    }
    while (end > start + 1 && ".,;:!?'’*".indexOf(at(end - 1)) >= 0) {
      end--;
    }
    return end;
  }

  private int endOfPunctuation(int start) {
    char mark = at(start);
    if (mark == '-' && startsWithAny(BRACKET_NAMES, start)) {
      return start + "-LRB-".length();
    }
    if (isApostrophe(mark) || mark == '.' || mark == '#' || mark == '@') {
      int end = endOfWord(text, start + 1);
      if (end > start + 1 && opensWord(start, end)) {
        return end;
      }
    }
    int end = start + Character.charCount(text.codePointAt(start));
    if (mark == '!' || mark == '?') {
      while (at(end) == '!' || at(end) == '?') {
        end++;
      }
    } else if (".-*=_~+#`'<>".indexOf(mark) >= 0) {
      while (at(end) == mark) {
        end++;
      }
    }
    while (end < text.length() && Characters.isModifier(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  /** Matches 's, '80s, .45, #topic and the name of an account. */
  private boolean opensWord(int start, int end) {
    boolean alone = isSpace(at(start - 1));
    boolean number = isDigit(at(start + 1));
    return switch (at(start)) {
      case '.' -> alone && number;
      case '#', '@' -> alone && !number;
      default ->
          SplittingWords.isClitic(text.substring(start + 1, end))
              || (alone && number && endOfDigits(start + 1) == start + 3);
    };
  }

  private int endOfDigits(int start) {
    int end = start;
    while (isDigit(at(end))) {
      end++;
    }
    return end;
  }

  private boolean startsWithAny(List<String> prefixes, int start) {
    for (String prefix : prefixes) {
      if (text.regionMatches(true, start, prefix, 0, prefix.length())) {
        return true;
      }
    }
    return false;
  }

  private char at(int index) {
    return Characters.at(text, index);
  }
}
