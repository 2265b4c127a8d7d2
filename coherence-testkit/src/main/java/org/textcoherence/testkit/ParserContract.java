package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;

/**
 * The laws of a {@link Parser}. It takes any text, finds no sentence in a blank one and loses no
 * word of a long one. Offsets point into the caller's text, given sentences are never split or
 * joined, and documents carry the layers that it promises.
 */
public abstract class ParserContract extends StageContract<Parser> {
  /** For the subclass that names a provider. */
  protected ParserContract() {
    super(Parser.class, ParserProvider.class);
  }

  @Override
  final Arbitrary<Call<Parser>> calls() {
    return anyTexts().map(text -> new Call<>(text, parser -> parser.parse(text)));
  }

  @Provide
  Arbitrary<String> anyTexts() {
    return Arbitraries.oneOf(Generators.texts(), Generators.prose());
  }

  @Provide
  Arbitrary<String> plainTexts() {
    return Generators.prose();
  }

  @Provide
  Arbitrary<List<String>> givenSentences() {
    return anyTexts().list().ofMaxSize(3);
  }

  @Example
  void findsNoSentenceInABlankText() {
    for (String blank : List.of("", " ", "\n\n", " \t\r\n")) {
      requireEqual(0, parse(blank).size(), "Return no sentences for a blank text.");
    }
  }

  @Property(seed = SEED)
  void sentencesPointIntoTheText(@ForAll("anyTexts") String text) {
    int end = 0;
    int paragraph = 0;
    for (Sentence sentence : parse(text).sentences()) {
      require(
          text.startsWith(sentence.text(), sentence.start()),
          "Give each sentence exactly as it stands in the text, with its offset in UTF-16 units.",
          "'" + sentence + "' at " + sentence.start());
      require(
          sentence.start() >= end && sentence.paragraph() >= paragraph,
          "Return sentences and paragraphs in reading order, without overlap.",
          "'" + sentence + "' at " + sentence.start());
      end = sentence.end();
      paragraph = sentence.paragraph();
    }
  }

  @Property(seed = SEED)
  void tokensPointIntoTheText(@ForAll("plainTexts") String text) {
    for (Token token : tokens(parse(text))) {
      requireEqual(
          token.form(),
          text.substring(token.start(), token.end()),
          "Count a token's offsets from the start of the whole text, with the end left out.");
    }
  }

  @Property(seed = SEED)
  void keepsEveryWord(@ForAll("plainTexts") String text) {
    requireEveryWord(text, "Return every word as a token, once and in reading order.");
  }

  @Example
  void takesAnEndlessSentence() {
    requireEveryWord(
        "the pilot saw the island and ".repeat(200),
        "Parse an overlong sentence in pieces, and leave none of it out.");
  }

  @Property(seed = SEED)
  void keepsGivenSentences(@ForAll("givenSentences") List<String> given) {
    String fix = "Return exactly one sentence for each given one, even for a blank one.";
    Document document = returning(() -> stage().parse(given), fix);
    requireEqual(given.size(), document.size(), fix);
    int start = 0;
    for (int i = 0; i < given.size(); i++) {
      Sentence sentence = document.sentence(i);
      require(
          sentence.start() >= start
              && sentence.text().strip().equals(given.get(i).strip())
              && String.join(" ", given).startsWith(sentence.text(), sentence.start()),
          "Offsets of given sentences point into those sentences joined by single spaces.",
          "'" + sentence + "' at " + sentence.start());
      start += given.get(i).length() + 1;
    }
  }

  @Example
  void providesWhatItPromises() {
    String text = "The pilots were reading reports in India.";
    for (Document document : List.of(parse(text), stage().parse(List.of(text)))) {
      requireEqual(
          stage().provides(), document.layers(), "Pass provides() as the layers of Document.of.");
      for (Layer layer : document.layers()) {
        require(
            tokens(document).stream().anyMatch(token -> shows(layer, token)),
            "No token carries " + layer + ". Fill that layer in, or leave it out of provides().",
            tokens(document));
      }
    }
  }

  private static boolean shows(Layer layer, Token token) {
    return switch (layer) {
      case TAGS -> token.partOfSpeech() != PartOfSpeech.X;
      case LEMMAS -> !token.lemma().equals(token.form());
      case TREES -> token.head() != Token.ROOT;
      case WORDS, CHAINS -> true;
    };
  }

  private void requireEveryWord(String text, String fix) {
    List<Token> tokens = tokens(returning(() -> stage().parse(text), fix));
    String forms = tokens.stream().map(Token::form).collect(Collectors.joining());
    requireEqual(text.replaceAll("\\W", ""), forms.replaceAll("\\W", ""), fix);
  }

  private Document parse(String text) {
    return returning(() -> stage().parse(text), "Parse any text, however odd, without throwing.");
  }

  private static List<Token> tokens(Document document) {
    return document.sentences().stream().flatMap(sentence -> sentence.tokens().stream()).toList();
  }
}
