package org.textcoherence.text;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of prose what nobody reads aloud: note marks, emoji and the traces of typesetting. */
final class Normalization {
  private static final Pattern COLOUR_CODE =
      Pattern.compile(
          "\\e(\\[[0-?]{0,64}+[ -/]?+[@-~]|\\([A-Z]|][^\\a\\e\\n]{0,2000}+(\\a|\\e\\\\))");

  private static final String NUMBERS = "\\d{1,3}+(?:[,;–-] ?\\d{1,3}+){0,20}+";
  private static final String AFTER_PUNCTUATION = "(?<=[.,;:!?)\"”’])";
  private static final String CITATION = "\\[\\^?" + NUMBERS + "\\^?]";

  /** Such as "[2][3]" or "[citation needed]". The "[0, 1]" of a formula follows a space. */
  private static final Pattern BRACKETED_NOTES =
      Pattern.compile(
          "(?:(?<=\\p{L}{3}|[.!?] )(?:%s)|%s(?:%s|\\[\\^?[a-z][a-z\\d ?]{0,30}+]))"
                  .formatted(CITATION, AFTER_PUNCTUATION, CITATION)
              + "(?:,? ?(?:%s)|\\[[a-z][a-z\\d ?]{0,30}+]){0,50}+(?!\\p{Ll})".formatted(CITATION));

  /** The marks by which assistants cite their sources. None is ever prose, wherever it stands. */
  private static final Pattern SOURCE_MARKS =
      Pattern.compile(
          "(?:,? ?(?:%s)){1,50}+"
              .formatted(
                  String.join(
                      "|",
                      "【(?:[^】†\\n]{0,60}+†[^】\\n]{0,300}+|[\\d:, ]{1,20}+)】",
                      "\uE200[^\uE200\uE201\\n]{0,1000}+\uE201",
                      "\uE200?(?:(?:file)?cite)?\uE202?turn\\d{1,4}+[a-z]{3,12}+\\d{1,4}+|[\uE200-\uE206]",
                      ":contentReference\\[oaicite:\\d++]\\{index=\\d++}",
                      "\\[(?:cite_start|cite_end|\\^\\d{1,3}+\\^(?:]\\[\\d{1,3}+)?)]",
                      "\\[(?i:cite|citation|oaicite|source|web|doc|ref)(?::[^\\[\\]\\n]{1,200}+|[ _]?\\d{1,3}+)]",
                      "\\[\\[\\d{1,3}+]](?:\\(http[^\\s()]{1,500}+\\))?",
                      // A link to a site after the stop, with or without its markup.
                      "(?<=[.!?] )\\((?:\\[SITE]\\(http[^\\s()]{1,500}+\\)|SITE)\\)"
                          .replace("SITE", "[a-z][a-z\\d.-]{1,60}\\.[a-z]{2,6}+"),
                      // Numbers before the stop, unless the sentence needs them as a word.
                      "(?<=\\p{L}{4} )(?<!from |with |like |returns |list |array |index )"
                          + "(?:\\[[1-9]\\d?](?:,? ?(?=\\[))?){1,20}+(?=[.!?](?:\\s|\\z))")));

  /** The "4" of "pressure.4 Many", but not that of "fig.4". */
  private static final Pattern NUMBERED_NOTE =
      Pattern.compile(
          "(?<=(?:\\p{Ll}{2}|[)%])[.!?][\"”’]?)"
              + "(?<!\\b(?i:approx|art|ca|ch|eq|figs?|nos?|op|para|pp|pt|ref|rev|sec|ver|vol)\\.)"
              + NUMBERS
              + "(?=\\h++[\"“‘(]?\\p{Lu}|\\h*+(?:\\R|\\z))");

  private static final Pattern RAISED_NOTE =
      Pattern.compile("(?<=[.,;:!?\"”’])[¹²³⁰⁴-⁹†‡][¹²³⁰⁴-⁹†‡⁻˒,]{0,20}+(?=\\s|\\z)");

  private static final int MOST_MARKS = 30;
  private static final char SOFT_HYPHEN = '\u00AD';
  private static final char WORD_JOINER = '\u2060';

  private final String text;
  private final AlignedText.Builder clean;
  private final Dehyphenator hyphens;

  private Normalization(AlignedText prose) {
    this.text = prose.text();
    this.clean = prose.derive();
    this.hyphens = new Dehyphenator(text);
  }

  /** A terminal's codes go first, since they may stand before the mark of a heading or a list. */
  static AlignedText removeColourCodes(AlignedText source) {
    AlignedText.Builder plain = source.derive();
    if (source.text().indexOf('\u001B') >= 0) {
      for (Matcher code = COLOUR_CODE.matcher(source.text()); code.find(); ) {
        plain.replace(code.start(), code.end(), "");
      }
    }
    return plain.buildWithRest();
  }

  static AlignedText apply(AlignedText prose) {
    return new Normalization(prose).remove();
  }

  static boolean hasWords(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Covers the blocks of pictographs, and what joins or varies them. */
  static boolean isEmoji(int c) {
    return (c >= 0x1F000 && c <= 0x1FAFF)
        || (c >= 0x2600 && c <= 0x27BF && (c < 0x266D || c > 0x266F) && (c < 0x275B || c > 0x275E))
        || (c >= 0x231A && c <= 0x23FF)
        || (c >= 0x2B00 && c <= 0x2BFF)
        || (c >= 0xE0020 && c <= 0xE007F)
        || c == 0xFE0F
        || c == 0x20E3;
  }

  private AlignedText remove() {
    for (int i = 0; i < text.length(); i = Math.max(i + 1, clean.position())) {
      char c = text.charAt(i);
      if (mayOpenSourceMark(c, i) && removeNote(SOURCE_MARKS, i)) {
        continue;
      }
      if (c == '[') {
        removeNote(BRACKETED_NOTES, i);
      } else if (c >= '1' && c <= '9' && i > 0 && ".!?\"”’".indexOf(text.charAt(i - 1)) >= 0) {
        removeNote(NUMBERED_NOTE, i);
      } else if (c == '-' || c == '‐' || c == SOFT_HYPHEN) {
        hyphens.join(i, clean);
      } else if (c > '~') {
        removeSymbol(c, i);
      }
    }
    return clean.buildWithRest();
  }

  private boolean mayOpenSourceMark(char c, int i) {
    return switch (c) {
      case '[', '【' -> true;
      case '(' -> i > 1 && ".!?".indexOf(text.charAt(i - 2)) >= 0;
      case ':' -> text.startsWith(":contentReference", i);
      case 'c' -> text.startsWith("citeturn", i);
      case 'f' -> text.startsWith("fileciteturn", i);
      default -> c >= '\uE200' && c <= '\uE206';
    };
  }

  private static boolean isPicture(int c) {
    return c == Formulas.PLACEHOLDER || c == SiteTags.PLACEHOLDER || isEmoji(c);
  }

  private void removeSymbol(char c, int i) {
    if (c == WORD_JOINER) {
      clean.replace(i, i + 1, "");
    } else if (c >= 'ﬀ' && c <= 'ﬆ') {
      clean.replace(i, i + 1, Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
    } else if (isMark(c)) {
      compose(i);
    } else if (isPicture(text.codePointAt(i))) {
      removePictures(i);
    } else if (c == '†' || c == '‡' || Character.getType(c) == Character.OTHER_NUMBER) {
      removeNote(RAISED_NOTE, i);
    }
  }

  /** The mark stays part of the sentence that it follows, though none of its words. */
  private boolean removeNote(Pattern note, int start) {
    Matcher found = note.matcher(text).region(start, text.length()).useTransparentBounds(true);
    if (!found.lookingAt()) {
      return false;
    }
    leaveOut(start, found.end());
    clean.attach(found.end());
    return true;
  }

  /**
   * Joins a letter with its accents, which some systems save apart. Sorting marks takes quadratic
   * time, so those past Unicode's limit for stream-safe text are dropped.
   */
  private void compose(int first) {
    int end = first;
    while (end < text.length() && isMark(text.charAt(end))) {
      end++;
    }
    int letter = Math.max(first - 1, clean.position());
    String kept = text.substring(letter, Math.min(end, first + MOST_MARKS));
    clean.replace(letter, end, Normalizer.normalize(kept, Normalizer.Form.NFC));
  }

  private static boolean isMark(char c) {
    return Character.getType(c) == Character.NON_SPACING_MARK && c != '\uFE0F';
  }

  private void removePictures(int start) {
    int end = start;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      if (c != '\u200D' && !isPicture(c)) {
        break;
      }
      end += Character.charCount(c);
    }
    leaveOut(start, end);
  }

  /** Takes the space before it along, and never joins two words or two paragraphs. */
  private void leaveOut(int start, int end) {
    int from = start;
    while (from > clean.position() && text.charAt(from - 1) == ' ') {
      from--;
    }
    boolean ownLine = text.startsWith("\n", from - 1) && text.startsWith("\n", end);
    if (ownLine && from > clean.position() && !text.startsWith("\n\n", from - 2)) {
      from--;
    }
    boolean beforeWord = end < text.length() && Character.isLetterOrDigit(text.codePointAt(end));
    clean.replace(from, end, beforeWord ? " " : "");
  }
}
