package org.textcoherence.opennlp.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import opennlp.tools.util.Span;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.text.SentenceParts;
import org.textcoherence.opennlp.internal.text.SentenceSplitter;
import org.textcoherence.opennlp.internal.text.TokenSplitter;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.ClauseRules;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.TagConstraints;
import org.textcoherence.opennlp.internal.words.Tagger;
import org.textcoherence.opennlp.internal.words.Words;
import org.textcoherence.spi.Parser;

/** Runs the steps from text to trees. It keeps no state between calls, so threads never wait. */
public record OpenNlpParser(
    SentenceSplitter sentenceSplitter,
    TokenSplitter tokenSplitter,
    TagConstraints constraints,
    Models models)
    implements Parser {

  @Override
  public Document parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    Features features = new Features();
    for (SentenceSplitter.Place place : sentenceSplitter.split(text)) {
      String source = text.substring(place.start(), place.end());
      sentences.add(sentence(source, place.start(), features).inParagraph(place.paragraph()));
    }
    return Document.of(sentences, provides());
  }

  @Override
  public Document parse(List<String> texts) {
    List<Sentence> sentences = new ArrayList<>(texts.size());
    Features features = new Features();
    int offset = 0;
    for (String text : texts) {
      sentences.add(sentence(text, offset, features));
      offset += text.length() + 1;
    }
    return Document.of(sentences, provides());
  }

  private Sentence sentence(String text, int offset, Features features) {
    List<Span> spans = tokenSplitter.split(text);
    List<Token> tokens = new ArrayList<>(spans.size());
    int longestStart = 0;
    int longest = 0;
    while (tokens.size() < spans.size()) {
      int from = tokens.size();
      List<Span> piece = spans.subList(from, SentenceParts.end(text, spans, from));
      addPiece(text, offset, piece, tokens, features);
      if (piece.size() > longest) {
        longestStart = from;
        longest = piece.size();
      }
    }
    if (longest < tokens.size()) {
      joinPieces(tokens, longestStart);
    }
    return Sentence.of(text, offset, tokens);
  }

  /** Makes one tree, by hanging the roots of the other pieces from that of the main one. */
  private static void joinPieces(List<Token> tokens, int mainPiece) {
    int root = mainPiece;
    while (tokens.get(root).head() != Token.ROOT) {
      root = tokens.get(root).head();
    }
    for (int i = 0; i < tokens.size(); i++) {
      if (i != root && tokens.get(i).head() == Token.ROOT) {
        tokens.set(i, tokens.get(i).toBuilder().dependency(root, "parataxis").build());
      }
    }
  }

  private void addPiece(
      String text, int offset, List<Span> spans, List<Token> tokens, Features features) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The thread was interrupted");
    }
    Words words = Words.of(text, spans, models.lexicon());
    int[] tags =
        Tagger.tag(
            words, models.tags(), models.tagShortcuts(), constraints.allowedTags(words), features);
    TaggedWords tagged = new TaggedWords(words, tags);
    int[] heads =
        Beam.search(tagged, models.moves(), models.moveShortcuts(), features).heads(tagged);
    String[] relations =
        Labeller.label(tagged, heads, models.relations(), models.relationShortcuts(), features);
    ClauseRules.reconcile(tags, heads, relations);
    int first = tokens.size();
    for (int i = 0; i < tags.length; i++) {
      Tag tag = Tag.at(tags[i]);
      Span span = spans.get(i);
      tokens.add(
          Token.builder(words.form(i), offset + span.getStart(), offset + span.getEnd())
              .lemma(models.lemmatizer().lemma(words.form(i), words.word(i), tag))
              .partOfSpeech(tag.partOfSpeech())
              .tag(tag.penn())
              .dependency(heads[i] == Token.ROOT ? Token.ROOT : first + heads[i], relations[i])
              .build());
    }
  }
}
