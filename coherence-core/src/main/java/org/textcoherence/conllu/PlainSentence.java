package org.textcoherence.conllu;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * A sentence without its markup, since CoNLL-U's text must spell the tokens and nothing else.
 *
 * @param hasNote whether the last token is the note mark that followed the words
 */
record PlainSentence(Sentence sentence, boolean hasNote) {
  private static final Pattern NOTE = Pattern.compile(" ?[\\[【\\d\\p{No}†‡][^*<\\\\(\\v]*");

  static PlainSentence of(Sentence marked) {
    String text = marked.plainText();
    if (text.equals(marked.text()) || marked.size() == 0) {
      return new PlainSentence(marked, false);
    }
    List<Token> tokens = new ArrayList<>();
    int position = 0;
    int root = 0;
    for (Token token : marked.tokens()) {
      int start = text.indexOf(token.form(), position);
      if (start < 0) {
        return new PlainSentence(marked, false);
      }
      position = start + token.form().length();
      root = token.head() == Token.ROOT ? tokens.size() : root;
      tokens.add(token.toBuilder().offsets(start, position).build());
    }
    String rest = marked.text().substring(marked.token(marked.size() - 1).end() - marked.start());
    boolean hasNote = NOTE.matcher(rest).matches();
    if (hasNote) {
      text += rest;
      tokens.add(
          Token.builder(rest.strip(), text.length() - rest.stripLeading().length(), text.length())
              .partOfSpeech(PartOfSpeech.SYM)
              .dependency(root, "dep")
              .build());
    }
    return new PlainSentence(
        Sentence.of(text, 0, tokens).withChainMarks(marked.chainMarks()), hasNote);
  }
}
