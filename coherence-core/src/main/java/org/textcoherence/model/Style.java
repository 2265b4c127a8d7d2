package org.textcoherence.model;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.Pronoun;
import org.textcoherence.language.english.WordList;

/**
 * What kind of text a document is, by counts that no reordering changes. A percentile compares a
 * text with what is usual for its kind. Stored models weigh these, so a name keeps its meaning.
 */
public final class Style {
  private static final int SHORT_SENTENCE = 7;
  private static final int LONG_SENTENCE = 35;

  private Style() {}

  /** Describes a text that has a sentence. */
  public static FeatureVector of(Analysis analysis) {
    Document document = analysis.document();
    Multiset<String> ofTokens = HashMultiset.create();
    Multiset<String> ofSentences = HashMultiset.create();
    double tokens = 1;
    double letters = 0;
    for (int i = 0; i < document.size(); i++) {
      Sentence sentence = document.sentence(i);
      for (Token token : sentence.tokens()) {
        ofTokens.add(kind(token));
        letters += Math.min(12, token.form().length());
      }
      tokens += sentence.size();
      char last =
          sentence.plainText().isEmpty()
              ? ' '
              : sentence.plainText().charAt(sentence.plainText().length() - 1);
      ofSentences.add("in-list", document.placement(i).inList() ? 1 : 0);
      ofSentences.add("turns", document.placement(i).boundary() == Placement.Boundary.TURN ? 1 : 0);
      ofSentences.add("short", sentence.size() <= SHORT_SENTENCE ? 1 : 0);
      ofSentences.add("long", sentence.size() >= LONG_SENTENCE ? 1 : 0);
      ofSentences.add(last == ':' ? "lead-ins" : last == '?' || last == '!' ? "lively" : "", 1);
    }
    double size = Math.max(1, document.size());
    // Counts in a few sentences say little of a genre.
    double trust = size / (size + SHORT_SENTENCE);
    FeatureVector.Builder style = FeatureVector.builder();
    for (String kind : Sets.difference(ofTokens.elementSet(), Set.of(""))) {
      style.add(kind, trust * Math.sqrt(ofTokens.count(kind) / tokens));
    }
    for (String kind : Sets.difference(ofSentences.elementSet(), Set.of(""))) {
      style.add(kind, trust * ofSentences.count(kind) / size);
    }
    boolean reply = analysis.context().size() > 0;
    return style
        .add("bias", 1)
        .add("trust", trust)
        .add("brevity", 1 / Math.sqrt(size))
        .add("length", StrictMath.log(Math.min(size, 1000)) / 5)
        .add("sentence-length", trust * StrictMath.log(Math.min(60, tokens / size)) / 3)
        .add("word-length", trust * letters / tokens / 4)
        .add("reply", reply ? 1 : 0)
        .add("short-reply", reply ? 1 / size : 0)
        .add("one-sentence", size == 1 ? 1 : 0)
        .build();
  }

  private static String kind(Token token) {
    Pronoun pronoun = Pronoun.of(token);
    if (pronoun != null) {
      return switch (pronoun) {
        case I -> "i";
        case WE -> "we";
        case YOU -> "you";
        case HE, SHE -> "he-she";
        default -> "it-they";
      };
    }
    char first = token.form().charAt(0);
    if (!Character.isLetter(first)) {
      return Character.isDigit(first)
          ? "numbers"
          : first == ',' || first == ';' ? "commas" : "\"“”".indexOf(first) >= 0 ? "quotes" : "";
    }
    return switch (token.lowerForm()) {
      case "and", "or" -> "conjunctions";
      case "the", "of" -> "the-of";
      case "was", "were", "had", "said" -> "past";
      default ->
          Character.isUpperCase(first)
              ? "capitals"
              : WordList.MODALS.contains(token.lowerForm()) ? "modals" : "";
    };
  }
}
