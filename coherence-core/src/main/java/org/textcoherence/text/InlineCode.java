package org.textcoherence.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Has a parser take each span of inline code, and each bare address, for one word. */
final class InlineCode {
  private static final Pattern SPAN =
      Pattern.compile(
          "(?<!`)`([^`\\n]{2,120}+)`(?!`)|<code[^<>]{0,200}+>([^<\\n]{2,120}+)</code>|(https?://[^\\s<>()\\[\\]\"]{1,300}[\\w/])");

  private InlineCode() {}

  /** Parses the words with all but the letters and digits of each span masked. */
  static Document parse(AlignedText words, Function<String, Document> parser) {
    String text = words.text();
    String source = words.source();
    // Far quicker than the pattern, which tries every position.
    if (source.indexOf('`') < 0 && !source.contains("<code") && !source.contains("://")) {
      return parser.apply(text);
    }
    char[] masked = text.toCharArray();
    for (Matcher span = SPAN.matcher(source); span.find(); ) {
      int group = span.start(1) >= 0 ? 1 : span.start(2) >= 0 ? 2 : 3;
      int from = firstFrom(words, span.start(group));
      int to = firstFrom(words, span.end(group));
      // In plain text the marks stay, and may as well be quotes.
      boolean marked = group == 3 || from == firstFrom(words, span.start());
      for (int i = from; marked && i < to; i++) {
        masked[i] =
            Character.isLetterOrDigit(masked[i])
                    || masked[i] == '\n'
                    || Character.isSurrogate(masked[i])
                ? masked[i]
                : 'x';
      }
    }
    String shown = new String(masked);
    Document parsed = parser.apply(shown);
    return shown.equals(text)
        ? parsed
        : parsed.withSentences(
            parsed.sentences().stream().map(each -> unmasked(each, text)).toList());
  }

  /** Returns the first offset of the words that lies at or after one of the source. */
  private static int firstFrom(AlignedText words, int inSource) {
    int low = 0;
    int high = words.text().length();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (words.start(middle) < inSource) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static Sentence unmasked(Sentence sentence, String text) {
    if (text.startsWith(sentence.text(), sentence.start())) {
      return sentence;
    }
    List<Token> tokens = new ArrayList<>();
    for (Token token : sentence.tokens()) {
      String form = text.substring(token.start(), token.end());
      boolean masked = !sentence.text().startsWith(form, token.start() - sentence.start());
      tokens.add(
          masked && !form.isBlank()
              ? Token.builder(form, token.start(), token.end())
                  .partOfSpeech(PartOfSpeech.PROPN)
                  .tag("NNP")
                  .dependency(token.head(), token.relation())
                  .build()
              : token);
    }
    return Sentence.of(text.substring(sentence.start(), sentence.end()), sentence.start(), tokens)
        .inParagraph(sentence.paragraph())
        .withChainMarks(sentence.chainMarks());
  }
}
