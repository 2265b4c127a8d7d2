package org.textcoherence.testkit;

import static org.textcoherence.testkit.Fault.ofAssigner;
import static org.textcoherence.testkit.Fault.ofParser;
import static org.textcoherence.testkit.Fault.ofResolver;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.Parser;

/** Broken parsers, resolvers and role assigners. */
final class AnalysisFaults {
  private static final Parser LINES = new Sound.Lines();

  private AnalysisFaults() {}

  static List<Fault> ofParsers() {
    return List.of(
        ofParser("findsNoSentenceInABlankText", "no sentences", text -> LINES.parse(List.of(text))),
        ofParser("sentencesPointIntoTheText", "exactly as it stands", reading(" "::concat)),
        ofParser(
            "sentencesPointIntoTheText",
            "without throwing",
            reading(t -> t.charAt(0) > 0 ? t : "")),
        ofParser(
            "sentencesPointIntoTheText",
            "reading order",
            text -> LINES.parse(text).reorder(text.contains("The") ? List.of(0, 0) : List.of())),
        ofParser(
            "tokensPointIntoTheText", "start of the whole text", changing(s -> s.startingAt(0))),
        ofParser("keepsEveryWord", "every word", reading(text -> text.replace("the", "   "))),
        ofParser(
            "takesAnEndlessSentence",
            "in pieces",
            reading(text -> text.substring(0, Math.min(text.length(), 1000)))),
        ofParser(
            "keepsGivenSentences",
            "exactly one sentence",
            given((parser, sentences) -> parser.parse(String.join(" ", sentences)))),
        ofParser(
            "keepsGivenSentences",
            "joined by single spaces",
            given((parser, sentences) -> changed(parser.parse(sentences), s -> s.startingAt(0)))),
        ofParser("providesWhatItPromises", "Pass provides()", LINES::parse),
        ofParser(
            "providesWhatItPromises",
            "No token carries TREES",
            new Sound.Lines() {
              @Override
              public Set<Layer> provides() {
                return Set.of(Layer.WORDS, Layer.TREES);
              }
            }));
  }

  static List<Fault> ofResolvers() {
    return List.of(
        ofResolver(
            "mentionsLieInsideTheDocument",
            "Count sentences from 0",
            document -> List.of(Entity.of("it", List.of(Mention.of(document.size(), 0))))),
        ofResolver(
            "mentionsLieInsideTheDocument",
            "also an empty one",
            document -> Sound.sameWords(document).subList(0, 1)),
        ofResolver(
            "aMentionBelongsToOneEntity",
            "to one entity",
            document -> Sound.sameWords(document).stream().flatMap(e -> Stream.of(e, e)).toList()),
        ofResolver(
            "ignoresOffsetsAndParagraphs",
            "indices alone",
            document -> namedAfter(document, token -> "at" + token.start())),
        ofResolver(
            "readsOnlyTheLayersThatItNeeds",
            "needs(), which is [WORDS]",
            document -> namedAfter(document, Token::lemma)));
  }

  static List<Fault> ofAssigners() {
    return List.of(
        ofAssigner("givesEachTokenOneRole", "for each token", sentence -> List.of(Role.SUBJECT)),
        ofAssigner(
            "givesEachTokenOneRole",
            "also a blank one",
            sentence -> all(sentence, sentence.token(0).form().isBlank())),
        ofAssigner("noTokenIsAbsent", "Return OTHER", sentence -> List.of(Role.ABSENT)),
        ofAssigner(
            "ignoresOffsetsAndParagraphs",
            "indices alone",
            sentence -> all(sentence, sentence.paragraph() == 0)),
        ofAssigner(
            "readsOnlyTheLayersThatItNeeds",
            "needs()",
            s -> all(s, s.tokens().stream().anyMatch(token -> token.hasRelation("nsubj")))));
  }

  private static List<Role> all(Sentence sentence, boolean subjects) {
    return Collections.nCopies(sentence.size(), subjects ? Role.SUBJECT : Role.OTHER);
  }

  private static List<Entity> namedAfter(Document document, Function<Token, String> name) {
    return Sound.sameWords(document).stream()
        .map(e -> Entity.of(name.apply(document.head(e.mentions().get(0))), e.mentions()))
        .toList();
  }

  private static Parser reading(UnaryOperator<String> change) {
    return text -> LINES.parse(change.apply(text));
  }

  private static Parser changing(UnaryOperator<Sentence> change) {
    return text -> changed(LINES.parse(text), change);
  }

  private static Document changed(Document document, UnaryOperator<Sentence> change) {
    return document.withSentences(document.sentences().stream().map(change).toList());
  }

  private static Parser given(BiFunction<Parser, List<String>, Document> parse) {
    return new Sound.Lines() {
      @Override
      public Document parse(List<String> sentences) {
        return parse.apply(LINES, sentences);
      }
    };
  }
}
