package org.textcoherence.features.discourse;

import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Mention;

/** When a mention's entity was last mentioned. */
enum Givenness {
  /** Never, and this is the first sentence. */
  OPENING,
  NEW,
  SAME_SENTENCE,
  PREVIOUS,
  TWO_BACK,
  OLDER;

  static Givenness of(Mention mention, @Nullable Mention before) {
    if (before == null) {
      return mention.sentence() == 0 ? OPENING : NEW;
    }
    return switch (mention.sentence() - before.sentence()) {
      case 0 -> SAME_SENTENCE;
      case 1 -> PREVIOUS;
      case 2 -> TWO_BACK;
      default -> OLDER;
    };
  }
}
