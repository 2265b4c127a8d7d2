package org.textcoherence.opennlp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.textcoherence.opennlp.Parsing.PARSER;
import static org.textcoherence.opennlp.Parsing.each;
import static org.textcoherence.opennlp.Parsing.sentences;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import opennlp.tools.postag.POSSample;
import opennlp.tools.postag.POSTaggerFactory;
import opennlp.tools.postag.POSTaggerME;
import opennlp.tools.sentdetect.SentenceDetectorFactory;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceSample;
import opennlp.tools.tokenize.TokenSample;
import opennlp.tools.tokenize.TokenizerFactory;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.util.ObjectStream;
import opennlp.tools.util.ObjectStreamUtils;
import opennlp.tools.util.Span;
import opennlp.tools.util.TrainingParameters;
import opennlp.tools.util.model.BaseModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;
import org.textcoherence.spi.Parser;

/** Each model is trained to disagree with the bundled one, which shows who decides. */
class OwnModelsTest {
  private static final TrainingParameters DEFAULTS = TrainingParameters.defaultParams();

  @TempDir Path folder;

  @Test
  void aSentenceModelDecidesAtEveryStop() throws IOException {
    String text = "We met Dr. Then we left! It was late.";
    SentenceSample sample = new SentenceSample(text, new Span(0, 10), new Span(11, text.length()));
    var factory = new SentenceDetectorFactory("eng", true, null, null);
    Parser parser =
        with("sentence", SentenceDetectorME.train("eng", many(sample), factory, DEFAULTS));
    assertThat(sentences(parser, text)).containsExactly("We met Dr.", "Then we left! It was late.");
    assertThat(sentences(PARSER, text)).containsExactly("We met Dr. Then we left!", "It was late.");
    assertThat(sentences(parser, "A title\n\nIt was late.")).hasSize(2);
  }

  @Test
  void aTokenModelCutsEveryChunk() throws IOException {
    TokenSample sample = TokenSample.parse("We don't like rain|coats|.", "|");
    var factory = new TokenizerFactory("eng", null, false, null);
    Parser parser = with("token", TokenizerME.train(many(sample), factory, DEFAULTS));
    assertThat(each(parser.parse(" We don't like raincoats.").sentence(0), Token::form))
        .isEqualTo("We don't like rain coats .");
  }

  @Test
  void pennTagsAreKeptAndCompleted() throws IOException {
    Sentence sentence = with("pos", tagger("DT NN VBZ NNS")).parse("The old man boats").sentence(0);
    assertThat(each(sentence, Token::tag)).isEqualTo("DT NN VBZ NNS");
    assertThat(each(sentence, Token::partOfSpeech)).isEqualTo("DET NOUN VERB NOUN");
  }

  @Test
  void universalTagsAreKeptAndCompleted() throws IOException {
    Parser parser = with("pos", tagger("DET+AUX NOUN VERB NOUN"));
    Sentence sentence = parser.parse("The old man boats").sentence(0);
    assertThat(each(sentence, Token::partOfSpeech)).isEqualTo("DET NOUN VERB NOUN");
    assertThat(sentence.token(3).tag()).isEqualTo("NNS");
  }

  @Test
  void theStockTaggerGetsWholeContractionsAndLogsNothing() throws IOException {
    Path file = folder.resolve("stock.bin");
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream("opennlp-en-ud-ewt-pos-1.3-2.5.4.bin")) {
      Files.copy(in, file);
    }
    Parser parser = with("pos", file);
    PrintStream err = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      assertThat(parser.parse("We can't go. It’s cold, and Bo's car won't start.").sentences())
          .map(sentence -> each(sentence, Token::partOfSpeech))
          .containsExactly(
              "PRON AUX PART VERB PUNCT",
              "PRON AUX ADJ PUNCT CCONJ PROPN PART NOUN AUX PART VERB PUNCT");
    } finally {
      System.setErr(err);
    }
    assertThat(log.toString(UTF_8)).isEmpty();
  }

  @Test
  void foreignTagsAreRefused() {
    assertThatThrownBy(() -> with("pos", tagger("ART ADJA VVFIN NE")))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("opennlp.pos-model", "neither Penn nor universal", "VVFIN");
  }

  @Test
  void aMissingDamagedOrMistakenFileIsNamed() throws IOException {
    Path damaged = Files.writeString(folder.resolve("damaged.bin"), "no model");
    Path mistaken = folder.resolve("tagger.bin");
    tagger("DT JJ NN NNS").serialize(mistaken);
    for (Path file : new Path[] {folder.resolve("missing.bin"), folder, damaged, mistaken}) {
      assertThatThrownBy(() -> with("token", file))
          .isInstanceOf(ConfigurationException.class)
          .hasMessageContainingAll("opennlp.token-model", file.toString(), "Give the path");
    }
  }

  private static BaseModel tagger(String tags) throws IOException {
    POSSample sample = new POSSample("The old man boats".split(" "), tags.split(" "));
    return POSTaggerME.train("eng", many(sample), DEFAULTS, new POSTaggerFactory());
  }

  private static <T> ObjectStream<T> many(T sample) {
    return ObjectStreamUtils.createObjectStream(Collections.nCopies(20, sample));
  }

  private Parser with(String kind, BaseModel model) throws IOException {
    Path file = folder.resolve(kind + ".bin");
    model.serialize(file);
    return with(kind, file);
  }

  private static Parser with(String kind, Path file) {
    return new OpenNlpParserProvider().create(Settings.of("opennlp." + kind + "-model", file));
  }
}
