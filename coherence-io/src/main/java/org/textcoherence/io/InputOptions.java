package org.textcoherence.io;

import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.textcoherence.text.Limits;

/** How to read; see {@link Input}, which changes only a fresh copy. Null means the default. */
final class InputOptions implements Cloneable {
  @Nullable InputFormat format;
  @Nullable Charset encoding;
  @Nullable String textColumn;
  @Nullable String contextColumn;
  @Nullable Markup markup;
  int maxCharacters = Math.toIntExact(Limits.defaults().characters());
  int maxRecord = 4 * maxCharacters;
  int maxNesting = 64;
  Consumer<String> warn = message -> LoggerFactory.getLogger(Input.class).warn("{}", message);

  InputOptions copy() {
    try {
      return (InputOptions) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  String documentTooLong() {
    return "the document is longer than the limit of "
        + maxCharacters
        + " characters; split it, or raise --max-characters";
  }

  String recordTooLong() {
    return "the record is longer than the limit of "
        + maxRecord
        + " characters; split it, or raise --max-record";
  }
}
