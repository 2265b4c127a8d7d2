package org.textcoherence.corenlp;

import edu.stanford.nlp.ling.CoreAnnotations;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.ling.Word;
import edu.stanford.nlp.parser.nndep.DependencyParser;
import edu.stanford.nlp.process.Morphology;
import edu.stanford.nlp.process.WordToSentenceProcessor;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.trees.TypedDependency;
import edu.stanford.nlp.util.ArrayCoreMap;
import edu.stanford.nlp.util.CoreMap;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.corenlp.SentencePieces.Piece;
import org.textcoherence.spi.Parser;

/** Calls CoreNLP's components one by one, which keeps them out of its global cache. */
final class CoreNlpParser implements Parser {
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+(?>\\R)|\\u2029|\\z");

  private final MaxentTagger tagger = new MaxentTagger(Installation.TAGGER);
  private final DependencyParser parser = DependencyParser.loadFromModelFile(Installation.PARSER);
  private final WordToSentenceProcessor<Word> splitter = new WordToSentenceProcessor<>();

  @Override
  public Document parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    int paragraph = 0;
    int from = 0;
    for (Matcher end = PARAGRAPH_END.matcher(text); end.find(); from = end.end()) {
      int before = sentences.size();
      for (List<Word> split : splitter.process(CoreNlpTokenizer.of(text, from, end.start()))) {
        List<Word> words = visible(split);
        if (!words.isEmpty()) {
          int start = words.get(0).beginPosition();
          String source = text.substring(start, words.get(words.size() - 1).endPosition());
          sentences.add(Sentence.of(source, start, tokens(text, words)).inParagraph(paragraph));
        }
      }
      paragraph += sentences.size() > before ? 1 : 0;
    }
    return Document.of(sentences, provides());
  }

  @Override
  public Document parse(List<String> given) {
    List<Sentence> sentences = new ArrayList<>();
    int offset = 0;
    for (String text : given) {
      List<Word> words = visible(CoreNlpTokenizer.of(text, 0, text.length()));
      sentences.add(Sentence.of(text, 0, tokens(text, words)).startingAt(offset));
      offset += text.length() + 1;
    }
    return Document.of(sentences, provides());
  }

  private static List<Word> visible(List<Word> words) {
    return words.stream().filter(word -> word.endPosition() > word.beginPosition()).toList();
  }

  private List<Token> tokens(String text, List<Word> words) {
    List<String> forms =
        words.stream()
            .map(word -> text.substring(word.beginPosition(), word.endPosition()))
            .toList();
    List<Token> tokens = new ArrayList<>(words.size());
    for (Piece piece : SentencePieces.of(forms)) {
      List<CoreLabel> labels = SentencePieces.labels(forms, piece);
      tagger.tagCoreLabels(labels);
      Morphology morphology = new Morphology();
      List<Token.Builder> builders = new ArrayList<>();
      for (CoreLabel label : labels) {
        int i = piece.start() + builders.size();
        String lemma = morphology.lemma(label.word(), label.tag());
        builders.add(
            Token.builder(forms.get(i), words.get(i).beginPosition(), words.get(i).endPosition())
                .tag(label.tag())
                .lemma(lemma == null || lemma.isEmpty() ? forms.get(i) : lemma));
      }
      attach(labels, builders, piece.start());
      builders.forEach(builder -> tokens.add(builder.build()));
    }
    return UniversalDependencies.convert(tokens);
  }

  private void attach(List<CoreLabel> labels, List<Token.Builder> builders, int shift) {
    CoreMap sentence = new ArrayCoreMap();
    sentence.set(CoreAnnotations.TokensAnnotation.class, labels);
    for (TypedDependency arc : parser.predict(sentence).typedDependencies()) {
      int head = arc.gov().index() <= 0 ? Token.ROOT : shift + arc.gov().index() - 1;
      builders.get(arc.dep().index() - 1).dependency(head, arc.reln().toString());
    }
  }
}
