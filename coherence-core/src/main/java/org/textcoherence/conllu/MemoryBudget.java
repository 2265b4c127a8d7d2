package org.textcoherence.conllu;

import java.util.HashMap;
import java.util.Map;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.lines.NumberedLines;

/** Bounds the memory of one document: its text, and the annotations that hang on it. */
final class MemoryBudget {
  private static final int ANNOTATION_PER_CHARACTER = 8;
  private static final int ANNOTATION_ALLOWANCE = 100_000;
  private static final int OBJECT_COST = 24;

  private final NumberedLines lines;
  private final int maxCharacters;
  private final Map<String, String> strings = new HashMap<>();
  private long annotation;

  MemoryBudget(NumberedLines lines, int maxCharacters) {
    this.lines = lines;
    this.maxCharacters = maxCharacters;
  }

  void checkText(long characters) {
    if (characters > maxCharacters || lines.isOverlong()) {
      throw refusal("is longer than");
    }
  }

  /** Accounts for one more object that is kept, of about the given size. */
  void spend(int size) {
    annotation += OBJECT_COST + size;
    if (annotation > ANNOTATION_ALLOWANCE + (long) ANNOTATION_PER_CHARACTER * maxCharacters) {
      throw refusal("has too much annotation for");
    }
  }

  /** Returns one copy of all equal strings, since tags and words recur. */
  String shared(String value) {
    String known = strings.putIfAbsent(value, value);
    if (known != null) {
      return known;
    }
    spend(value.length());
    return value;
  }

  private InvalidInputException refusal(String problem) {
    return lines.fault(
        "the document %s the limit of %s characters; split it with '# newdoc' lines, or raise the limit"
            .formatted(problem, maxCharacters));
  }
}
