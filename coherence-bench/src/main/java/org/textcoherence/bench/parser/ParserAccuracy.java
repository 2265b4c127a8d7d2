package org.textcoherence.bench.parser;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.corenlp.CoreNlpParserProvider;
import org.textcoherence.opennlp.OpenNlpParserProvider;
import org.textcoherence.spi.Parser;

/** Measures the default parser against treebanks, from the untokenised text of each sentence. */
public final class ParserAccuracy {
  static final String GRID_CELLS = "Grid cells";

  private static final Map<String, Function<Sentence, Set<?>>> MEASURES = measures();

  private ParserAccuracy() {}

  /** Takes the data folder and, to add a row for CoreNLP, the word {@code corenlp}. */
  public static void main(String[] args) throws IOException {
    DataFolder data = DataFolder.fromArguments(args);
    Parser parser = new OpenNlpParserProvider().create(Settings.none());
    Table.header(
        Stream.concat(Stream.of("Text"), MEASURES.keySet().stream()).toArray(String[]::new));
    for (String name : List.of("gum-dev", "ewt-dev", "ewt-test")) {
      print("`" + name + "`", measure(parser, data.treebank(name), text -> text));
    }
    List<Document> gum = data.treebank("gum-dev");
    print("`gum-dev` in lower case", measure(parser, gum, text -> text.toLowerCase(Locale.ROOT)));
    print("`gum-dev` in capitals", measure(parser, gum, text -> text.toUpperCase(Locale.ROOT)));
    if (List.of(args).contains("corenlp")) {
      Parser coreNlp = new CoreNlpParserProvider().create(Settings.none());
      print("`gum-dev`, parser `corenlp`", measure(coreNlp, gum, text -> text));
    }
    Table.header("Text", "Sentence ends");
    for (String name : List.of("gum-dev", "ewt-dev")) {
      Table.row("`" + name + "`", Table.number(sentenceEnds(parser, data.treebank(name)), 1));
    }
  }

  /** Returns the F1 of each measure, after the change to each sentence's text. */
  static Map<String, Double> measure(
      Parser parser, List<Document> documents, UnaryOperator<String> change) {
    List<Sentence> gold =
        documents.stream().flatMap(document -> document.sentences().stream()).toList();
    Document parsed = parser.parse(gold.stream().map(Sentence::text).map(change).toList());
    Map<String, Double> figures = new LinkedHashMap<>();
    MEASURES.forEach(
        (name, items) -> {
          Agreement agreement = new Agreement();
          for (int i = 0; i < gold.size(); i++) {
            agreement.add(items.apply(gold.get(i)), items.apply(parsed.sentence(i)));
          }
          figures.put(name, agreement.f1());
        });
    return figures;
  }

  /** Joins each document's sentences by spaces, but a sentence without a stop ends a paragraph. */
  static double sentenceEnds(Parser parser, List<Document> documents) {
    Agreement agreement = new Agreement();
    for (Document document : documents) {
      StringBuilder text = new StringBuilder();
      Set<Integer> ends = new HashSet<>();
      for (Sentence sentence : document.sentences()) {
        ends.add(text.append(sentence.text()).length());
        text.append(sentence.text().matches(".*[.!?]\\W*") ? " " : "\n\n");
      }
      List<Sentence> found = parser.parse(text.toString()).sentences();
      agreement.add(ends, found.stream().map(Sentence::end).collect(toSet()));
    }
    return agreement.f1();
  }

  private static Map<String, Function<Sentence, Set<?>>> measures() {
    Map<String, Function<Sentence, Set<?>>> measures = new LinkedHashMap<>();
    measures.put(GRID_CELLS, GridCells::of);
    measures.put("Tokens", perToken((sentence, token) -> ""));
    measures.put("UPOS", perToken((sentence, token) -> token.partOfSpeech()));
    measures.put("Penn tags", perToken((sentence, token) -> token.tag()));
    measures.put("Lemmas", perToken((sentence, token) -> token.lowerLemma()));
    measures.put("UAS", perToken(ParserAccuracy::head));
    measures.put("LAS", perToken((sentence, token) -> head(sentence, token) + token.relation()));
    return measures;
  }

  /** A token counts as right if both its place and the value are. */
  private static Function<Sentence, Set<?>> perToken(BiFunction<Sentence, Token, Object> value) {
    return sentence ->
        sentence.tokens().stream()
            .map(token -> List.of(place(sentence, token), value.apply(sentence, token)))
            .collect(toSet());
  }

  private static String head(Sentence sentence, Token token) {
    return token.head() == Token.ROOT ? "" : place(sentence, sentence.token(token.head()));
  }

  private static String place(Sentence sentence, Token token) {
    return (token.start() - sentence.start()) + "-" + (token.end() - sentence.start());
  }

  private static void print(String name, Map<String, Double> figures) {
    Table.row(name, figures.values().stream().map(figure -> Table.number(figure, 1)).toList());
  }
}
