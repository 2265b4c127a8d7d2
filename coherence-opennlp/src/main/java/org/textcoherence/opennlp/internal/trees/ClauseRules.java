package org.textcoherence.opennlp.internal.trees;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.opennlp.internal.words.Tag;

/** Fixes choices that were made word by word, and that the finished clause contradicts. */
public final class ClauseRules {
  private static final int PARTICIPLE = Tag.closest("VBN", PartOfSpeech.VERB).index();
  private static final int PAST = Tag.closest("VBD", PartOfSpeech.VERB).index();

  private ClauseRules() {}

  /**
   * A passive auxiliary makes the subject passive. An active subject rules out an agent, and shows
   * that a participle with no auxiliary is a past tense.
   */
  public static void reconcile(int[] tags, int[] heads, String[] relations) {
    boolean[] hasSubject = new boolean[heads.length];
    boolean[] hasAuxiliary = new boolean[heads.length];
    boolean[] passive = new boolean[heads.length];
    for (int i = 0; i < heads.length; i++) {
      switch (relations[i]) {
        case "nsubj" -> hasSubject[heads[i]] = true;
        case "aux", "cop" -> hasAuxiliary[heads[i]] = true;
        case "aux:pass" -> passive[heads[i]] = true;
        default -> {}
      }
    }
    for (int i = 0; i < heads.length; i++) {
      int head = heads[i];
      if (relations[i].equals("nsubj") && passive[head]) {
        relations[i] = "nsubj:pass";
      } else if (relations[i].equals("obl:agent") && hasSubject[head] && !passive[head]) {
        relations[i] = "obl";
      }
      if (tags[i] == PARTICIPLE && hasSubject[i] && !hasAuxiliary[i] && !passive[i]) {
        tags[i] = PAST;
      }
    }
  }
}
