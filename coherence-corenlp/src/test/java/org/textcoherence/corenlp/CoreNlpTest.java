package org.textcoherence.corenlp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.Parser;
import org.textcoherence.testkit.fuzz.Fuzzer;

@Tag("corenlp-models")
class CoreNlpTest {
  private static final String STORY =
      "Maria Lopez founded a bakery. She sold bread to the school. Lopez retired in 2020.";
  private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

  private static PrintStream standardOutput;
  private static Parser parser;
  private static CoreferenceResolver resolver;

  @BeforeAll
  static void load() {
    standardOutput = System.out;
    System.setOut(new PrintStream(PRINTED, true, UTF_8));
    parser = new CoreNlpParserProvider().create(Settings.none());
    resolver = new CoreNlpResolverProvider().create(Settings.none());
  }

  @AfterAll
  static void nothingWasPrinted() {
    System.setOut(standardOutput);
    parser = null;
    resolver = null;
    assertThat(PRINTED.toString(UTF_8)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "The contract was signed by the mayor., contract, NOUN nsubj:pass",
    "The contract was signed by the mayor., was, AUX aux:pass",
    "The contract was signed by the mayor., mayor, NOUN obl:agent",
    "The contract was signed by Friday., Friday, PROPN obl",
    "She sat by the river., river, NOUN obl",
    "They have walked by the river., river, NOUN obl",
    "Officials said that it rained., that, SCONJ mark"
  })
  void givesUniversalTagsAndRelations(String text, String word, String expected) {
    assertThat(parser.parse(text).sentence(0).tokens())
        .filteredOn(token -> token.form().equals(word))
        .extracting(token -> token.partOfSpeech() + " " + token.relation())
        .containsExactly(expected);
  }

  @Test
  void splitsSentencesAndParagraphs() {
    Document document = parser.parse("A title\r\n\r\nGov. Lee sued\r\nAcme Corp. The case ended.");

    assertThat(document.sentences())
        .extracting(sentence -> sentence.paragraph() + " " + sentence.text())
        .containsExactly("0 A title", "1 Gov. Lee sued\r\nAcme Corp.", "1 The case ended.");
  }

  @Test
  void resolvesTheBareWordsOfAnyParser() {
    List<Sentence> bare =
        parser.parse(STORY).sentences().stream()
            .map(s -> Sentence.of("", 0, s.tokens().stream().map(CoreNlpTest::bare).toList()))
            .toList();
    Document document = Document.of(bare, Set.of(Layer.WORDS));

    List<Entity> entities = resolver.resolve(document);

    assertThat(entities)
        .extracting(Entity::name)
        .containsExactly("lopez", "bakery", "bread", "school");
    assertThat(entities.get(0).mentions())
        .extracting(mention -> document.head(mention).form())
        .containsExactly("Lopez", "She", "Lopez");
  }

  @Test
  void aNameIsOneEntityThroughoutALongText() {
    Document story = parser.parse(STORY);
    Document document =
        story.reorder(
            Collections.nCopies(90, List.of(0, 1, 2)).stream().flatMap(List::stream).toList());

    assertThat(resolver.resolve(document))
        .filteredOn(entity -> entity.name().equals("lopez"))
        .anySatisfy(
            lopez -> {
              assertThat(lopez.mentions().get(0).sentence()).isZero();
              assertThat(lopez.mentions().get(lopez.mentions().size() - 1).sentence())
                  .isEqualTo(document.size() - 1);
            });
  }

  @Test
  void anEmptyDocumentHasNoEntities() {
    assertThat(resolver.resolve(parser.parse(""))).isEmpty();
    assertThat(resolver.resolve(parser.parse(List.of("", " ")))).isEmpty();
  }

  @Test
  void takesAnEndlessSentenceAndAnEndlessWord() {
    Document sentence = parser.parse("the pilot saw the island and ".repeat(200));
    Document word = parser.parse("a@b.".repeat(5_000) + "x".repeat(50_000));

    assertThat(sentence.sentences()).extracting(Sentence::size).containsExactly(1_200);
    assertThat(resolver.resolve(sentence)).extracting(Entity::name).contains("pilot", "island");
    assertThat(word.sentence(word.size() - 1).end()).isEqualTo(70_000);
  }

  @Test
  void takesOddText() {
    Fuzzer.ofText(STORY, "\"I can't,\" he said (see <a href=x>it</a>).\n\n1/2 of U.S. co-ops 😀")
        .runs(30)
        .run(
            text ->
                resolver.resolve(parser.parse(text.substring(0, Math.min(300, text.length())))));
  }

  private static Token bare(Token token) {
    return Token.builder(token.form(), 0, 0).build();
  }
}
