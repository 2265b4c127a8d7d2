package org.textcoherence.corenlp;

import edu.stanford.nlp.coref.CorefCoreAnnotations;
import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.Annotator;
import edu.stanford.nlp.pipeline.CorefAnnotator;
import edu.stanford.nlp.pipeline.DependencyParseAnnotator;
import edu.stanford.nlp.pipeline.MorphaAnnotator;
import edu.stanford.nlp.pipeline.NERCombinerAnnotator;
import edu.stanford.nlp.pipeline.POSTaggerAnnotator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Token;
import org.textcoherence.corenlp.SentencePieces.Piece;
import org.textcoherence.spi.CoreferenceResolver;

/**
 * Runs CoreNLP's statistical coreference on a document's words. Its model was trained on CoreNLP's
 * own tags, names and trees, so those are made afresh.
 */
final class CoreNlpResolver implements CoreferenceResolver {
  private final List<Annotator> annotators;
  private final boolean withOtherNouns;

  CoreNlpResolver(boolean withOtherNouns) {
    this.withOtherNouns = withOtherNouns;
    Properties properties = new Properties();
    // Coreference reads neither the values of dates nor fine-grained kinds of names.
    properties.setProperty("ner.useSUTime", "false");
    properties.setProperty("ner.applyFineGrained", "false");
    properties.setProperty("coref.algorithm", "statistical");
    properties.setProperty("coref.removeSingletonClusters", "false");
    try {
      annotators =
          List.of(
              new POSTaggerAnnotator(Installation.TAGGER, false),
              new MorphaAnnotator(false),
              new NERCombinerAnnotator(properties),
              new DependencyParseAnnotator(),
              new CorefAnnotator(properties));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<Entity> resolve(Document document) {
    Chains chains = new Chains(withOtherNouns);
    ResolverWindow window = new ResolverWindow();
    for (int s = 0; s < document.size(); s++) {
      List<String> words = document.sentence(s).tokens().stream().map(Token::form).toList();
      for (Piece piece : SentencePieces.of(words)) {
        if (window.isFull()) {
          chains.add(window, chainsOf(window));
          window = new ResolverWindow();
        }
        window.add(s, words, piece);
      }
    }
    if (!window.isEmpty()) {
      chains.add(window, chainsOf(window));
    }
    return chains.entities();
  }

  private List<CorefChain> chainsOf(ResolverWindow window) {
    Annotation annotation = window.toAnnotation();
    annotators.forEach(annotator -> annotator.annotate(annotation));
    Map<Integer, CorefChain> chains =
        annotation.get(CorefCoreAnnotations.CorefChainAnnotation.class);
    return List.copyOf(new TreeMap<>(chains).values());
  }
}
