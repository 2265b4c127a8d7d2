package org.textcoherence.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.textcoherence.language.english.WordList;

/**
 * Makes whole the words that typesetting cut. The text's own spelling tells which keep a hyphen.
 */
final class Dehyphenator {
  private static final Pattern LINE_END = Pattern.compile("\\h{0,8}+\\R\\h{0,80}+(\\p{L}{1,40}+)");
  private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");
  private static final int LONGEST_WORD = 40;

  /** As in "short- and long-term". */
  private static final Set<String> AFTER_SUSPENDED = Set.of("and", "or");

  private final String text;
  private @Nullable Set<String> vocabulary;

  Dehyphenator(String text) {
    this.text = text;
  }

  /** Removes the hyphen at the offset if it is soft, and a line end that it stands before. */
  void join(int hyphen, AlignedText.Builder clean) {
    boolean soft = text.charAt(hyphen) == '\u00AD';
    if (hyphen + 1 < text.length() && Character.isWhitespace(text.charAt(hyphen + 1))) {
      String head = wordBefore(hyphen);
      Matcher rest = LINE_END.matcher(text).region(hyphen + 1, text.length());
      if (!head.isEmpty() && rest.lookingAt() && !AFTER_SUSPENDED.contains(rest.group(1))) {
        boolean kept = !soft && isCompound(head, rest.group(1), hyphen);
        clean.replace(kept ? hyphen + 1 : hyphen, rest.start(1), "");
        return;
      }
    }
    if (soft) {
      clean.replace(hyphen, hyphen + 1, "");
    }
  }

  private boolean isCompound(String head, String tail, int hyphen) {
    String first = head.toLowerCase(Locale.ROOT);
    String second = tail.toLowerCase(Locale.ROOT);
    if (isUsed(first + second)) {
      return false;
    }
    return isUsed(first + "-" + second)
        || Character.isLowerCase(head.charAt(head.length() - 1))
            != Character.isLowerCase(tail.charAt(0))
        || head.length() == 1
        || text.startsWith("-", hyphen - head.length() - 1)
        || (WordList.HYPHENATED_HEADS.contains(first) && second.length() > 3);
  }

  private String wordBefore(int end) {
    int start = end;
    while (start > Math.max(0, end - LONGEST_WORD) && Character.isLetter(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end);
  }

  private boolean isUsed(String word) {
    if (vocabulary == null) {
      vocabulary =
          WORD.matcher(text)
              .results()
              .map(found -> found.group().toLowerCase(Locale.ROOT))
              .collect(Collectors.toSet());
    }
    return vocabulary.contains(word);
  }
}
