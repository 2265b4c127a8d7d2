package org.textcoherence.conllu;

import java.io.StringReader;
import java.util.List;
import org.textcoherence.api.Document;

/** Correct trees for tests, written on one line each. */
public final class Trees {
  private Trees() {}

  /**
   * Parses sentences of {@code form/UPOS/head/relation}, with heads counted from 1. A lemma may
   * follow as a fifth field, and CoNLL-U's MISC as a sixth.
   */
  public static Document of(String... sentences) {
    StringBuilder conllu = new StringBuilder();
    for (String sentence : sentences) {
      int id = 0;
      for (String word : sentence.strip().split("\\s+", -1)) {
        List<String> f = List.of(word.split("/", -1));
        String lemma = f.size() > 4 ? f.get(4) : f.get(0);
        String misc = f.size() > 5 ? f.get(5) : "_";
        conllu.append(
            String.join(
                "\t", "" + ++id, f.get(0), lemma, f.get(1), "_", "_", f.get(2), f.get(3), "_",
                misc));
        conllu.append('\n');
      }
      conllu.append('\n');
    }
    return Conllu.read(new StringReader(conllu.toString()), "test").toList().get(0).document();
  }
}
