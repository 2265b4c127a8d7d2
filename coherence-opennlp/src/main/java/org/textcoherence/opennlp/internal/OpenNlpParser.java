package org.textcoherence.opennlp.internal;

import java.util.ArrayList;
import java.util.List;
import opennlp.tools.util.Span;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.text.SentenceSplitter;
import org.textcoherence.opennlp.internal.text.TokenSplitter;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.TagAdvice;
import org.textcoherence.opennlp.internal.words.Tagger;
import org.textcoherence.opennlp.internal.words.Words;
import org.textcoherence.spi.Parser;

/** Runs the steps from text to trees. It keeps no state between calls, so threads never wait. */
public final class OpenNlpParser implements Parser {
  /** The most tokens that get one tree. */
  private static final int LONGEST_PIECE = 200;

  private final SentenceSplitter sentenceSplitter;
  private final TokenSplitter tokenSplitter;
  private final TagAdvice advice;
  private final Models models;

  /** Takes the three steps that a user may replace, and the models for the others. */
  public OpenNlpParser(
      SentenceSplitter sentences, TokenSplitter tokens, TagAdvice advice, Models models) {
    this.sentenceSplitter = sentences;
    this.tokenSplitter = tokens;
    this.advice = advice;
    this.models = models;
  }

  @Override
  public Document parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    for (SentenceSplitter.Place place : sentenceSplitter.split(text)) {
      String source = text.substring(place.start(), place.end());
      sentences.add(sentence(source, place.start()).inParagraph(place.paragraph()));
    }
    return Document.of(sentences, provides());
  }

  @Override
  public Document parse(List<String> texts) {
    List<Sentence> sentences = new ArrayList<>(texts.size());
    int offset = 0;
    for (String text : texts) {
      sentences.add(sentence(text, offset));
      offset += text.length() + 1;
    }
    return Document.of(sentences, provides());
  }

  private Sentence sentence(String text, int offset) {
    List<Span> spans = tokenSplitter.split(text);
    List<Token> tokens = new ArrayList<>(spans.size());
    while (tokens.size() < spans.size()) {
      int from = tokens.size();
      addPiece(text, offset, spans.subList(from, endOfPiece(text, spans, from)), tokens);
    }
    return Sentence.of(text, offset, tokens);
  }

  /** Cuts an overlong sentence after punctuation, if there is any in the piece's second half. */
  private static int endOfPiece(String text, List<Span> spans, int from) {
    int limit = from + LONGEST_PIECE;
    if (spans.size() <= limit) {
      return spans.size();
    }
    for (String marks : List.of(".!?;", ":,")) {
      for (int end = limit; end > from + LONGEST_PIECE / 2; end--) {
        if (marks.indexOf(text.charAt(spans.get(end - 1).getStart())) >= 0) {
          return end;
        }
      }
    }
    return limit;
  }

  private void addPiece(String text, int offset, List<Span> spans, List<Token> tokens) {
    Words words = Words.of(text, spans, models.lexicon());
    int[] tags = Tagger.tag(words, models.tags(), advice.allowedTags(words));
    TaggedWords tagged = new TaggedWords(words, tags);
    int[] heads = Beam.findHeads(tagged, models.moves());
    String[] relations = Labeller.label(tagged, heads, models.relations());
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
