package org.textcoherence.opennlp.internal.words;

import java.util.List;
import opennlp.tools.util.Span;

/** The tokens of a sentence, looked up in the lexicon. */
public final class Words {
  private final String[] forms;
  private final Word[] words;
  private final int[] shapes;

  private Words(String[] forms, Lexicon lexicon) {
    this.forms = forms;
    words = new Word[forms.length];
    for (int i = 0; i < forms.length; i++) {
      words[i] = lexicon.get(Spelling.key(forms[i]));
      if (forms[i].equals(words[i].key())) {
        // Most tokens of a long document then share the lexicon's string.
        forms[i] = words[i].key();
      }
    }
    boolean caseless = isCaseless();
    shapes = new int[forms.length];
    for (int i = 0; i < forms.length; i++) {
      shapes[i] = Spelling.shape(forms[i], caseless);
      if (caseless) {
        shapes[i] += words[i].casing();
      }
    }
  }

  /** Looks up the tokens at the spans of the text. */
  public static Words of(String text, List<Span> spans, Lexicon lexicon) {
    return new Words(Span.spansToStrings(spans.toArray(Span[]::new), text), lexicon);
  }

  /** Looks up the forms. */
  public static Words of(List<String> forms, Lexicon lexicon) {
    return new Words(forms.toArray(new String[0]), lexicon);
  }

  /** Returns the number of tokens. */
  public int size() {
    return forms.length;
  }

  /** Returns a token as it was written. */
  public String form(int index) {
    return forms[index];
  }

  /** Returns a token's word, or a boundary outside the sentence. */
  public Word word(int index) {
    return index >= 0 && index < words.length ? words[index] : Word.BOUNDARY;
  }

  /** Returns a token's shape. Where case says nothing, the word's usual case stands in. */
  public int shape(int index) {
    return index >= 0 && index < shapes.length ? shapes[index] : 0;
  }

  /** Returns whether the sentence is all capitals, or has lost them. */
  private boolean isCaseless() {
    boolean small = false;
    boolean capital = false;
    boolean lostCapital = false;
    for (int i = 0; i < forms.length; i++) {
      char first = forms[i].charAt(0);
      boolean startsSmall = Character.isLowerCase(first);
      small |= startsSmall || Character.isLowerCase(forms[i].charAt(forms[i].length() - 1));
      capital |= i > 0 && Character.isUpperCase(first);
      lostCapital |= startsSmall && (i == 0 || words[i].casing() == Word.NAME);
    }
    return !small || (lostCapital && !capital);
  }
}
