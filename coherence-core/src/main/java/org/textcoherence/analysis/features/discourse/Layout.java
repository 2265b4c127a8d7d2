package org.textcoherence.analysis.features.discourse;

import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.api.Document;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** The places of a text's sentences. After a title the text begins afresh. */
final class Layout {
  private static final int WORDS_OF_TITLE_CASE = 4;

  private final int size;
  private final int body;

  Layout(Document document) {
    size = document.size();
    body = size > 1 && isHeading(document.sentence(0)) && !isHeading(document.sentence(1)) ? 1 : 0;
  }

  /** A heading has no closing mark, or is written In Title Case. */
  static boolean isHeading(Sentence sentence) {
    int last = sentence.size() - 1;
    if (last < 0 || ProseExtractor.isWord(sentence.token(last))) {
      return true;
    }
    int capitalised = 0;
    int lowerCase = 0;
    for (Token token : sentence.tokens()) {
      String form = token.form();
      if (form.length() > 3 && Character.isLowerCase(form.charAt(1))) {
        capitalised += Character.isUpperCase(form.charAt(0)) ? 1 : 0;
        lowerCase += Character.isLowerCase(form.charAt(0)) ? 1 : 0;
      }
    }
    return capitalised >= WORDS_OF_TITLE_CASE && capitalised > 2 * lowerCase;
  }

  Place place(int sentence) {
    return switch (sentence - body) {
      case -1 -> Place.TITLE;
      case 0 -> Place.FIRST;
      case 1 -> Place.SECOND;
      default -> Place.LATER;
    };
  }

  /** Returns the sentence's index after the title, which is -1 for the title itself. */
  int inBody(int sentence) {
    return sentence - body;
  }

  double lateness(int sentence) {
    return ProseExtractor.lateness(sentence, size);
  }

  Givenness givenness(Mention mention, @Nullable Mention before) {
    if (mention.sentence() < body) {
      return Givenness.TITLE;
    }
    if (before == null || before.sentence() < body) {
      return mention.sentence() == body ? Givenness.OPENING : Givenness.NEW;
    }
    return switch (mention.sentence() - before.sentence()) {
      case 0 -> Givenness.SAME_SENTENCE;
      case 1 -> Givenness.PREVIOUS;
      case 2 -> Givenness.TWO_BACK;
      default -> Givenness.OLDER;
    };
  }
}
