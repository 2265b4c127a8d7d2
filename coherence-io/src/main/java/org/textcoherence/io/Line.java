package org.textcoherence.io;

import com.google.common.io.ByteSource;
import java.util.regex.Pattern;

/**
 * A line of a file.
 *
 * @param number its number, from 1
 * @param text its characters without the ending, cut short if it is overlong
 * @param bytes all that the file stores of it, with the ending
 */
record Line(long number, String text, ByteSource bytes, boolean hasEnding, boolean overlong) {
  private static final Pattern FILLER = Pattern.compile("(```\\w*+)?");

  /** Returns whether this is blank, or the fence around records that were copied from a chat. */
  boolean isFiller() {
    return !overlong && FILLER.matcher(Names.trim(text)).matches();
  }
}
