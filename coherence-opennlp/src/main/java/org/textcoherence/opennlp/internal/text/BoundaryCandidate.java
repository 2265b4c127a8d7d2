package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.at;
import static org.textcoherence.opennlp.internal.text.Characters.endOfChunk;
import static org.textcoherence.opennlp.internal.text.Characters.endOfWord;
import static org.textcoherence.opennlp.internal.text.Characters.isDigit;
import static org.textcoherence.opennlp.internal.text.Characters.isSpace;
import static org.textcoherence.opennlp.internal.text.Characters.skipSpaces;

import opennlp.tools.sentdetect.SentenceDetector;
import opennlp.tools.util.Span;

/**
 * A full stop, question mark, exclamation mark or ellipsis that may end a sentence.
 *
 * @param sentence the start of the sentence so far
 * @param chunk the start of the chunk that holds it
 * @param mark its offset
 * @param end the offset after any quotes and brackets that close with it
 * @param next the start of the next chunk
 */
record BoundaryCandidate(String text, int sentence, int chunk, int mark, int end, int next) {
  /** The most characters of a chunk that rules and models look at. */
  private static final int REACH = 24;

  private static final int LONGEST_NAME = 5;

  /** As in "Phys. Rev. Lett." */
  private static final int LONGEST_IN_SERIES = 4;

  /** Applies the rules, and asks the model where they do not settle it. */
  boolean endsSentenceByRulesOr(SentenceDetector model, WordUsage usage) {
    int following = skipPunctuation(next);
    char first = at(text, following);
    String word = wordAt(following);
    if (goesOnWithPunctuation(first)) {
      return false;
    }
    if (isEllipsis()) {
      return Character.isUpperCase(first) && !word.equals("I") && !isAllCaps(word);
    }
    boolean closed = end > mark + 1;
    if (mark == chunk) {
      // Tokenised text shows its abbreviations by the lack of a space.
      return !Characters.isStop(text.charAt(next)) && !(closed && reportsSpeech(following));
    }
    String before = wordBefore();
    boolean fullStop = text.charAt(mark) == '.';
    if (fullStop && SplittingWords.isAbbreviation(before, first)) {
      return opensSentenceAfter(before, following, usage);
    }
    if (closed) {
      return !Character.isLowerCase(first) && !reportsSpeech(following);
    }
    if (SplittingWords.isOpener(word)) {
      return true;
    }
    if (fullStop && isUnlistedAbbreviation(before, following, usage)) {
      return false;
    }
    // A name may end in a mark, as "Yahoo!" does, but an ordinary word does not.
    boolean ordinary = usage.isCommon(before) && (!fullStop || usage.isFrequent(before));
    return (ordinary && Character.isUpperCase(text.charAt(next)) && !isAllCaps(word))
        || endsSentenceBy(model);
  }

  /** Asks the model, showing it the chunk and its two neighbours. */
  boolean endsSentenceBy(SentenceDetector model) {
    int from = Math.max(chunk, mark - REACH);
    StringBuilder window = new StringBuilder(previousChunk()).append(' ');
    window.append(text, from, mark).append(text.charAt(mark) == '…' ? '.' : text.charAt(mark));
    int boundary = window.length();
    window.append(' ').append(text, next, Math.min(next + REACH, endOfChunk(text, next)));
    for (Span found : model.sentPosDetect(window)) {
      if (found.getEnd() == boundary) {
        return true;
      }
    }
    return false;
  }

  /** A comma, one more stop of a spaced ellipsis, or the dash that closes an aside. */
  private boolean goesOnWithPunctuation(char firstLetter) {
    char c = text.charAt(next);
    return (",;:.".indexOf(c) >= 0 && isSpace(at(text, next + 1)))
        || ("-–—".indexOf(c) >= 0
            && text.charAt(mark) != '.'
            && Character.isLowerCase(firstLetter));
  }

  private boolean opensSentenceAfter(String abbreviation, int following, WordUsage usage) {
    String word = wordAt(following);
    char afterWord = at(text, following + word.length());
    if (SplittingWords.isLeadingAbbreviation(abbreviation)
        || (afterWord == '.'
            && SplittingWords.isAbbreviation(word, ' ')
            && abbreviation.length() == 1)
        || (afterWord == '.' && word.length() == 1)
        || !Character.isUpperCase(at(word, 0))) {
      return false;
    }
    if (isAllCaps(word)) {
      return word.equals("THE");
    }
    if (end > mark + 1 || abbreviation.equals("etc") || SplittingWords.isOpener(word)) {
      return true;
    }
    // After "U.S." or "p.m.", a capital opens a sentence unless it may be part of a name.
    if (abbreviation.length() > 1) {
      char later = at(text, skipSpaces(text, following + word.length()));
      return usage.isAlwaysSmall(word) && Character.isLowerCase(later);
    }
    // An initial stands between names, and the letter of "vitamin C" between ordinary words.
    String previous = previousChunk();
    boolean unit = at(text, mark - 2) == '°';
    return unit
        || (usage.isCommon(word)
            && (usage.isCommon(previous) || !Character.isUpperCase(at(previous, 0))));
  }

  /** A short form shows itself by what follows: no capital, a number, or another short form. */
  private boolean isUnlistedAbbreviation(String before, int following, WordUsage usage) {
    if (!WordUsage.isShort(before)) {
      return false;
    }
    String word = wordAt(following);
    char first = at(word, 0);
    if (Character.isLowerCase(first) || text.charAt(next) == '&') {
      boolean usesCapitals = Character.isUpperCase(at(text, skipPunctuation(sentence)));
      boolean measure = isDigit(at(previousChunk(), 0)) && before.length() <= 3;
      return usesCapitals && (measure || usage.looksShortened(before) || text.charAt(next) == '&');
    }
    boolean capital = Character.isUpperCase(before.charAt(0));
    char afterWord = at(text, following + word.length());
    if (isDigit(first)) {
      boolean verse = afterWord == ':' && isDigit(at(text, following + word.length() + 1));
      return usage.looksShortened(before)
          || (capital
              && (verse
                  || followsShortForm()
                  || (usage.isCommon(before) && !usage.isFrequent(before))));
    }
    if (!capital || before.length() > LONGEST_IN_SERIES || isAllCaps(before)) {
      return false;
    }
    int later = skipSpaces(text, following + word.length() + 1);
    boolean beforeShortForm =
        afterWord == '.' && word.length() <= LONGEST_IN_SERIES && !isAllCaps(word);
    return beforeShortForm
        ? usage.looksShortened(before)
            || usage.looksShortened(word)
            || isDigit(at(text, later))
            || (before.length() <= 3 && usage.isCommon(before) && chunk > sentence)
        : usage.looksShortened(before) && followsShortForm() && previousChunk().length() > 2;
  }

  private boolean followsShortForm() {
    return chunk > sentence && previousChunk().endsWith(".");
  }

  private boolean isEllipsis() {
    return text.charAt(mark) == '…'
        || text.startsWith("...", mark - 2)
        || text.startsWith(". . .", mark - 4);
  }

  /** Matches what follows the quotation in: "Why?" Dr. Ann Lee asked. */
  private boolean reportsSpeech(int following) {
    if (text.charAt(mark) == '.') {
      return false;
    }
    int start = following;
    for (int words = 0; words <= LONGEST_NAME; words++) {
      String word = wordAt(start);
      if (SplittingWords.isSpeechVerb(word)) {
        return true;
      }
      int after = start + word.length();
      after += at(text, after) == '.' && SplittingWords.isAbbreviation(word, ' ') ? 1 : 0;
      boolean name = following == next && Character.isUpperCase(at(word, 0));
      if (words > 0 && !name) {
        return false;
      }
      start = skipSpaces(text, after);
    }
    return false;
  }

  private static boolean isAllCaps(String word) {
    return Character.isUpperCase(at(word, 1));
  }

  private String wordAt(int start) {
    return start < text.length() ? text.substring(start, endOfWord(text, start)) : "";
  }

  /** Returns the word before the mark, or before a run of marks such as "?!". */
  private String wordBefore() {
    int to = mark;
    while (to > Math.max(chunk, mark - REACH) && "?!".indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    int start = to;
    while (start > Math.max(chunk, mark - REACH)
        && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
      start--;
    }
    return text.substring(start, to);
  }

  private String previousChunk() {
    int to = chunk;
    while (to > 0 && isSpace(text.charAt(to - 1))) {
      to--;
    }
    int from = to;
    while (from > to - REACH && !isSpace(at(text, from - 1))) {
      from--;
    }
    return text.substring(from, to);
  }

  private int skipPunctuation(int from) {
    int i = from;
    while (i < Math.min(from + 4, text.length()) && !Character.isLetterOrDigit(text.charAt(i))) {
      i++;
    }
    return i;
  }
}
