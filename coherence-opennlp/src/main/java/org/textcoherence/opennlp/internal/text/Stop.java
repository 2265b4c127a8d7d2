package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.at;
import static org.textcoherence.opennlp.internal.text.Characters.endOfChunk;
import static org.textcoherence.opennlp.internal.text.Characters.endOfWord;
import static org.textcoherence.opennlp.internal.text.Characters.isSpace;
import static org.textcoherence.opennlp.internal.text.Characters.skipSpaces;

import opennlp.tools.sentdetect.SentenceDetector;
import opennlp.tools.util.Span;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Spelling;
import org.textcoherence.opennlp.internal.words.Word;

/**
 * A full stop, question mark, exclamation mark or ellipsis that may end a sentence.
 *
 * @param chunk the start of the chunk that holds it
 * @param mark its offset
 * @param end the offset after any quotes and brackets that close with it
 * @param next the start of the next chunk
 */
record Stop(String text, int chunk, int mark, int end, int next) {
  /** The most characters of a chunk that rules and models look at. */
  private static final int REACH = 24;

  /** Applies the rules, and asks the model where they do not settle it. */
  boolean endsSentenceByRulesOr(SentenceDetector model, Lexicon lexicon) {
    int following = skipPunctuation(next);
    char first = at(text, following);
    String word = text.substring(following, endOfWord(text, following));
    if (",;:".indexOf(text.charAt(next)) >= 0 && Character.isWhitespace(at(text, next + 1))) {
      return false;
    }
    if (isEllipsis()) {
      return Character.isUpperCase(first) && !word.equals("I") && !isShouted(word);
    }
    boolean closed = end > mark + 1;
    if (mark == chunk) {
      // Tokenised text shows its abbreviations by the lack of a space.
      return !Characters.isStop(text.charAt(next)) && !(closed && reportsSpeech(following));
    }
    String before = wordBefore();
    if (text.charAt(mark) == '.' && English.isAbbreviation(before, first)) {
      return opensSentenceAfter(before, following, lexicon);
    }
    if (closed) {
      return !Character.isLowerCase(first) && !reportsSpeech(following);
    }
    return English.isOpener(word) || endsSentenceBy(model);
  }

  /** Asks the model, showing it the chunk and its two neighbours. */
  boolean endsSentenceBy(SentenceDetector model) {
    int from = Math.max(chunk, mark - REACH);
    StringBuilder window = new StringBuilder(previousChunk()).append(' ');
    window.append(text, from, mark).append(text.charAt(mark) == '…' ? '.' : text.charAt(mark));
    int boundary = window.length();
    window.append(' ').append(text, next, Math.min(next + REACH, endOfChunk(text, next)));
    for (Span sentence : model.sentPosDetect(window)) {
      if (sentence.getEnd() == boundary) {
        return true;
      }
    }
    return false;
  }

  private boolean opensSentenceAfter(String abbreviation, int following, Lexicon lexicon) {
    String word = text.substring(following, endOfWord(text, following));
    boolean initial = word.length() == 1 && at(text, following + 1) == '.';
    if (English.isLeadingAbbreviation(abbreviation)
        || initial
        || !Character.isUpperCase(at(word, 0))) {
      return false;
    }
    if (isShouted(word)) {
      return word.equals("THE");
    }
    // After "U.S." or "p.m.", a capital opens a sentence unless it may be part of a name.
    char afterWord = at(text, skipSpaces(text, following + word.length()));
    boolean common = lexicon.get(Spelling.key(word)).casing() == Word.LOWER;
    return end > mark + 1
        || abbreviation.equals("etc")
        || English.isOpener(word)
        || (common && abbreviation.length() > 1 && Character.isLowerCase(afterWord));
  }

  private boolean isEllipsis() {
    return text.charAt(mark) == '…'
        || text.startsWith("...", mark - 2)
        || text.startsWith(". . .", mark - 4);
  }

  /** Matches what follows the quotation in: "Why?" Ann asked. */
  private boolean reportsSpeech(int following) {
    if (text.charAt(mark) == '.') {
      return false;
    }
    int end = endOfWord(text, following);
    int second = skipSpaces(text, end);
    return English.isSpeechVerb(text.substring(following, end))
        || English.isSpeechVerb(text.substring(second, endOfWord(text, second)));
  }

  private static boolean isShouted(String word) {
    return Character.isUpperCase(at(word, 1));
  }

  private String wordBefore() {
    int start = mark;
    while (start > Math.max(chunk, mark - REACH)
        && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
      start--;
    }
    return text.substring(start, mark);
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
