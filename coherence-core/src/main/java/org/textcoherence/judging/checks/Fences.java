package org.textcoherence.judging.checks;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of backticks or tildes around a block of code. */
final class Fences {
  private static final Pattern OPENING =
      Pattern.compile("[\\s>*+\\-.)\\d]*+(`{3,}+(?![^`\\r\\n]*+`)|~{3,}+)");

  private Fences() {}

  static boolean opens(String block) {
    return OPENING.matcher(block).lookingAt();
  }

  /** Returns whether a block opens a fence, has something in it, and never closes it. */
  static boolean isLeftOpen(String block) {
    Matcher opening = OPENING.matcher(block);
    if (!opening.lookingAt()) {
      return false;
    }
    // Inside an item or a quotation, the closing line has their marks before it.
    String lastLine =
        block.substring(Math.max(opening.end(), block.stripTrailing().lastIndexOf('\n')));
    return !block.substring(opening.end()).isBlank()
        && !lastLine.strip().endsWith(opening.group(1));
  }
}
