package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.words.Tag;

/** A treebank sentence in the parser's terms: its tags, its relations, and no crossing arcs. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loops.
record GoldTree(List<String> forms, int[] tags, int[] heads, int[] relations) {
  private static final Map<String, String> GET =
      Map.of("be", "get", "are", "get", "is", "gets", "was", "got", "were", "got");

  static GoldTree of(Sentence sentence) {
    List<Token> tokens = sentence.tokens();
    return new GoldTree(
        tokens.stream().map(Token::form).toList(),
        tokens.stream().mapToInt(t -> Tag.closest(t.tag(), t.partOfSpeech()).index()).toArray(),
        projective(tokens.stream().mapToInt(Token::head).toArray()),
        tokens.stream().mapToInt(t -> relation(t.relation())).toArray());
  }

  GoldTree inLowerCase() {
    List<String> lower = forms.stream().map(form -> form.toLowerCase(Locale.ROOT)).toList();
    return new GoldTree(lower, tags, heads, relations);
  }

  /** Returns the sentence with "get" for the "be" of each passive; the treebanks have few such. */
  GoldTree withGetPassives() {
    List<String> changed = new ArrayList<>(forms);
    for (int i = 0; i < heads.length; i++) {
      if (relations[i] == relation("aux:pass") && heads[i] == i + 1) {
        changed.set(i, GET.getOrDefault(forms.get(i), forms.get(i)));
      }
    }
    return new GoldTree(changed, tags, heads, relations);
  }

  private static int relation(String name) {
    int index = Labeller.RELATIONS.indexOf(name);
    return index >= 0 ? index : Labeller.RELATIONS.indexOf(name.replaceFirst(":.*", ""));
  }

  /** Lifts each arc that crosses another to its head's head, until none does. */
  private static int[] projective(int[] heads) {
    boolean lifted = true;
    while (lifted) {
      lifted = false;
      for (int i = 0; i < heads.length; i++) {
        if (heads[i] != Token.ROOT && crosses(heads, i)) {
          heads[i] = heads[heads[i]];
          lifted = true;
        }
      }
    }
    return heads;
  }

  private static boolean crosses(int[] heads, int word) {
    int head = heads[word];
    for (int between = Math.min(word, head) + 1; between < Math.max(word, head); between++) {
      int ancestor = between;
      while (ancestor != head && ancestor != Token.ROOT) {
        ancestor = heads[ancestor];
      }
      if (ancestor != head) {
        return true;
      }
    }
    return false;
  }
}
