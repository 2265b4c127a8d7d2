package org.textcoherence.corenlp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;

/** Adds what CoreNLP's basic trees lack of UD v2: universal tags, and the agent of a passive. */
final class UniversalDependencies {
  /** After "by", these say when or how rather than who. */
  private static final Set<String> NO_AGENTS =
      Set.of(
          ("then now time end noon midnight dawn dusk morning afternoon evening night today tomorrow"
                  + " monday tuesday wednesday thursday friday saturday sunday january february march"
                  + " april may june july august september october november december percent hand"
                  + " accident chance default mistake way means")
              .split(" ", -1));

  private UniversalDependencies() {}

  /** Takes one sentence with Penn tags and CoreNLP's relations. */
  static List<Token> convert(List<Token> tokens) {
    boolean[] perfect = new boolean[tokens.size()];
    boolean[] passive = new boolean[tokens.size()];
    boolean[] afterBy = new boolean[tokens.size()];
    for (Token token : tokens) {
      if (token.head() != Token.ROOT) {
        perfect[token.head()] |= token.relation().equals("aux");
        passive[token.head()] |= token.relation().endsWith(":pass");
        afterBy[token.head()] |= token.hasRelation("case") && token.lowerForm().equals("by");
      }
    }
    List<Token> converted = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      int head = token.head();
      boolean agent =
          afterBy[converted.size()]
              && head != Token.ROOT
              && token.relation().equals("obl")
              && (passive[head] || (tokens.get(head).tag().equals("VBN") && !perfect[head]))
              && !token.tag().equals("CD")
              && !NO_AGENTS.contains(token.lowerForm());
      converted.add(
          token.toBuilder()
              .partOfSpeech(partOfSpeech(token))
              .dependency(head, agent ? "obl:agent" : relation(token))
              .build());
    }
    return converted;
  }

  private static String relation(Token token) {
    return switch (token.relation()) {
      case "obl:tmod", "obl:npmod" -> "obl:unmarked";
      case "nmod:tmod", "nmod:npmod" -> "nmod:unmarked";
      default -> token.head() == Token.ROOT ? "root" : token.relation();
    };
  }

  private static PartOfSpeech partOfSpeech(Token token) {
    return switch (token.tag()) {
      case "NN", "NNS" -> commonNoun(token.lowerForm());
      case "NNP", "NNPS" -> PartOfSpeech.PROPN;
      case "VB", "VBD", "VBG", "VBN", "VBP", "VBZ" ->
          token.hasRelation("aux") || token.hasRelation("cop")
              ? PartOfSpeech.AUX
              : PartOfSpeech.VERB;
      case "MD" -> PartOfSpeech.AUX;
      case "JJ", "JJR", "JJS", "AFX" -> PartOfSpeech.ADJ;
      case "RB", "RBR", "RBS", "WRB" ->
          token.lowerLemma().equals("not") ? PartOfSpeech.PART : PartOfSpeech.ADV;
      case "PRP", "PRP$", "WP", "WP$", "EX" -> PartOfSpeech.PRON;
      case "DT", "PDT", "WDT" -> token.hasRelation("det") ? PartOfSpeech.DET : PartOfSpeech.PRON;
      case "IN" -> token.hasRelation("mark") ? PartOfSpeech.SCONJ : PartOfSpeech.ADP;
      case "TO" -> token.hasRelation("case") ? PartOfSpeech.ADP : PartOfSpeech.PART;
      case "RP" -> PartOfSpeech.ADP;
      case "POS" -> PartOfSpeech.PART;
      case "CC" -> PartOfSpeech.CCONJ;
      case "CD" -> PartOfSpeech.NUM;
      case "UH" -> PartOfSpeech.INTJ;
      case "$", "#", "SYM" -> PartOfSpeech.SYM;
      case ".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP" -> PartOfSpeech.PUNCT;
      default -> PartOfSpeech.X;
    };
  }

  private static PartOfSpeech commonNoun(String word) {
    return switch (word) {
      case "someone", "somebody", "something", "anyone", "anybody", "anything" -> PartOfSpeech.PRON;
      case "everyone", "everybody", "everything", "nobody", "nothing", "none" -> PartOfSpeech.PRON;
      case "%" -> PartOfSpeech.SYM;
      default -> PartOfSpeech.NOUN;
    };
  }
}
