package org.textcoherence.judging.checks;

import java.util.List;
import java.util.Optional;
import org.textcoherence.api.Sentence;
import org.textcoherence.verdict.Problem;

/** A text that is largely word salad, by the model's evidence on the order of its words. */
final class GarbledCheck implements Check {
  /** At 0.5, words are as likely to stand by chance as by grammar. Edited prose is near 0.35. */
  private static final double MOST_DOUBT = 0.52;

  private static final int SHORTEST_SENTENCE = 5;
  private static final int SHORTEST_RUN_ON = 12;
  private static final int FEWEST_TOKENS = 12;
  private static final double LEAST_PLAIN_WORDS = 0.6;

  @Override
  public String kind() {
    return "garbled";
  }

  @Override
  public boolean canRead(CheckedText text) {
    return text.hasEvidenceOf(kind()) && text.isEnglish();
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    List<CheckedText.Suspect> prose =
        text.suspects(kind()).stream().filter(each -> isRunningProse(each.sentence())).toList();
    int tokens = prose.stream().mapToInt(each -> each.sentence().size()).sum();
    int all = text.sentences().stream().mapToInt(Sentence::size).sum();
    double doubt = text.shareOf(prose) * all / Math.max(1, tokens);
    // Few words can look odd by chance.
    double margin = 1 / (2.0 + tokens);
    if (tokens < FEWEST_TOKENS || 2 * tokens < all || doubt <= MOST_DOUBT + margin) {
      return Optional.empty();
    }
    return Optional.of(
        CheckedText.covering(
            kind(),
            prose,
            "The text is largely word salad: its words are in no grammatical order."));
  }

  /** Code, formulas, names and lists of words have an order of their own. */
  private static boolean isRunningProse(Sentence sentence) {
    String words = sentence.plainText();
    long plain =
        sentence.tokens().stream()
            .filter(token -> token.form().chars().allMatch(c -> c >= 'a' && c <= 'z'))
            .count();
    boolean closed = Line.endsInStop(words);
    return sentence.size() >= (closed ? SHORTEST_SENTENCE : SHORTEST_RUN_ON)
        && (closed || words.indexOf('\n') < 0)
        && plain >= LEAST_PLAIN_WORDS * sentence.size();
  }
}
