package org.textcoherence.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Splits sentences and words by pattern, since core cannot depend on a parser. */
public final class Words {
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]+|\\S");
  private static final Pattern BLANK_LINE = Pattern.compile("\\h*(?>\\R)\\s*\\R");

  private Words() {}

  public static Document parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    List<Token> tokens = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      tokens.add(Token.builder(token.group(), token.start(), token.end()).build());
      if (token.group().equals(".")
          || token.hitEnd()
          || BLANK_LINE.matcher(text).region(token.end(), text.length()).lookingAt()) {
        endSentence(text, tokens, sentences);
      }
    }
    endSentence(text, tokens, sentences);
    return Document.of(sentences, Set.of(Layer.WORDS));
  }

  private static void endSentence(String text, List<Token> tokens, List<Sentence> sentences) {
    if (!tokens.isEmpty()) {
      int start = tokens.get(0).start();
      int end = tokens.get(tokens.size() - 1).end();
      sentences.add(Sentence.of(text.substring(start, end), start, tokens));
      tokens.clear();
    }
  }
}
