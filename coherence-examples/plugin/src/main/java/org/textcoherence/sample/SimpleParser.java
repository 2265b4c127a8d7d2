package org.textcoherence.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.Parser;

/**
 * A parser with no model. Every word depends on the sentence's first verb: a noun before it is a
 * subject, and one after it an object. It shows what a parser returns, and is often wrong.
 */
final class SimpleParser implements Parser {
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]+|[.!?]+|\\S");

  @Override
  public Document parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    List<Token> words = new ArrayList<>();
    for (MatchResult match : TOKEN.matcher(text).results().toList()) {
      words.add(WordTags.token(match.group(), match.start(), match.end()));
      if (".!?".indexOf(match.group().charAt(0)) >= 0) {
        sentences.add(sentence(text, words));
        words.clear();
      }
    }
    if (!words.isEmpty()) {
      sentences.add(sentence(text, words));
    }
    return Document.of(sentences, provides());
  }

  private static Sentence sentence(String text, List<Token> words) {
    int verb =
        Math.max(0, words.stream().map(Token::partOfSpeech).toList().indexOf(PartOfSpeech.VERB));
    List<Token> tokens = new ArrayList<>();
    boolean afterPreposition = false;
    for (Token word : words) {
      int index = tokens.size();
      afterPreposition =
          index != verb && (afterPreposition || word.partOfSpeech() == PartOfSpeech.ADP);
      Token.Builder token = word.toBuilder();
      if (index == verb) {
        token.dependency(Token.ROOT, "root");
      } else if (word.partOfSpeech().isNoun() || word.partOfSpeech() == PartOfSpeech.PRON) {
        token.dependency(verb, afterPreposition ? "obl" : index < verb ? "nsubj" : "obj");
      } else {
        token.dependency(verb, "dep");
      }
      tokens.add(token.build());
    }
    int start = words.get(0).start();
    return Sentence.of(text.substring(start, words.get(words.size() - 1).end()), start, tokens);
  }
}
