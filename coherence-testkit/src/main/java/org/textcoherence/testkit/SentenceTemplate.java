package org.textcoherence.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** A generated sentence that has no place in a text yet. */
record SentenceTemplate(List<Token> tokens) {
  // A word is form/lemma/part of speech/tag. Few nouns, so that entities recur.
  private static final List<String> NOUNS =
      List.of(
          "company/company/NOUN/NN",
          "companies/company/NOUN/NNS",
          "report/report/NOUN/NN",
          "island/island/NOUN/NN",
          "pilot/pilot/NOUN/NN",
          "India/India/PROPN/NNP",
          "IBM/IBM/PROPN/NNP",
          "Smith/Smith/PROPN/NNP");

  // A clause's word adds /head/relation, with heads from 1 as in CoNLL-U. N stands for any noun.
  private static final List<String> CLAUSES =
      List.of(
          "the/the/DET/DT/2/det N/3/nsubj praised/praise/VERB/VBD/0/root a/a/DET/DT/5/det N/3/obj",
          "N/3/nsubj:pass was/be/AUX/VBD/3/aux:pass seen/see/VERB/VBN/0/root by/by/ADP/IN/5/case"
              + " N/3/obl:agent",
          "it/it/PRON/PRP/2/nsubj grows/grow/VERB/VBZ/0/root in/in/ADP/IN/4/case N/2/obl",
          "N/4/nsubj and/and/CCONJ/CC/3/cc N/1/conj left/leave/VERB/VBD/0/root",
          "however/however/ADV/RB/4/advmod ,/,/PUNCT/,/1/punct she/she/PRON/PRP/4/nsubj"
              + " sold/sell/VERB/VBD/0/root her/her/PRON/PRP$/7/nmod:poss N/7/compound N/4/obj",
          "N/7/nsubj ,/,/PUNCT/,/5/punct an/a/DET/DT/5/det old/old/ADJ/JJ/5/amod N/1/appos"
              + " ,/,/PUNCT/,/5/punct gave/give/VERB/VBD/0/root them/they/PRON/PRP/7/iobj"
              + " two/two/NUM/CD/10/nummod N/7/obj",
          "they/they/PRON/PRP/2/nsubj said/say/VERB/VBD/0/root that/that/SCONJ/IN/7/mark"
              + " this/this/DET/DT/5/det N/7/nsubj will/will/AUX/MD/7/aux"
              + " fail/fail/VERB/VB/2/ccomp",
          "I/I/PRON/PRP/2/nsubj agree/agree/VERB/VBP/0/root");

  /** Returns English clauses with correct trees. */
  static Arbitrary<SentenceTemplate> grammatical() {
    return Combinators.combine(Arbitraries.of(CLAUSES), Arbitraries.of(NOUNS).list().ofSize(3))
        .as(SentenceTemplate::clause);
  }

  /** Returns words in any order under any forest, as a parser that goes wrong might give them. */
  static Arbitrary<SentenceTemplate> garbled() {
    Arbitrary<Token> word = grammatical().flatMap(template -> Arbitraries.of(template.tokens()));
    Arbitrary<Integer> pick = Arbitraries.integers().between(0, 9);
    return Combinators.combine(word, pick, pick)
        .as(Node::new)
        .list()
        .ofMaxSize(10)
        .map(SentenceTemplate::forest);
  }

  /** Returns the sentence at an offset, with a chain mark on each noun and pronoun. */
  Sentence at(int start) {
    StringBuilder text = new StringBuilder();
    List<Token> placed = new ArrayList<>();
    List<ChainMark> marks = new ArrayList<>();
    for (Token token : tokens) {
      int index = placed.size();
      if (index > 0 && token.partOfSpeech() != PartOfSpeech.PUNCT) {
        text.append(' ');
      }
      int from = start + text.length();
      placed.add(token.toBuilder().offsets(from, from + token.form().length()).build());
      text.append(token.form());
      if (token.partOfSpeech().isNoun() || token.partOfSpeech() == PartOfSpeech.PRON) {
        String chain = token.partOfSpeech().isNoun() ? token.lowerLemma() : "company";
        marks.add(new ChainMark(chain, index, index + 1, index));
      }
    }
    return Sentence.of(text.toString(), start, placed).withChainMarks(marks);
  }

  private static SentenceTemplate clause(String notation, List<String> nouns) {
    String filled = notation;
    for (String noun : nouns) {
      filled = filled.replaceFirst("(?<![^ ])N/", noun + "/");
    }
    String capital = filled.substring(0, 1).toUpperCase(Locale.ROOT) + filled.substring(1);
    List<Token> tokens = new ArrayList<>();
    Arrays.stream(capital.split(" ", -1)).map(SentenceTemplate::token).forEach(tokens::add);
    int root = tokens.stream().map(Token::head).toList().indexOf(Token.ROOT);
    tokens.add(token("././PUNCT/./" + (root + 1) + "/punct"));
    return new SentenceTemplate(tokens);
  }

  private static Token token(String notation) {
    String[] fields = notation.split("/", -1);
    return Token.builder(fields[0], 0, 0)
        .lemma(fields[1])
        .partOfSpeech(PartOfSpeech.valueOf(fields[2]))
        .tag(fields[3])
        .dependency(Integer.parseInt(fields[4]) - 1, fields[5])
        .build();
  }

  // A node depends only on a shallower one, so the heads never form a cycle.
  private static SentenceTemplate forest(List<Node> nodes) {
    List<Token> tokens = new ArrayList<>();
    for (Node node : nodes) {
      int[] above =
          IntStream.range(0, nodes.size()).filter(i -> nodes.get(i).depth < node.depth).toArray();
      int head = above.length == 0 ? Token.ROOT : above[node.choice % above.length];
      tokens.add(node.word.toBuilder().dependency(head, node.word.relation()).build());
    }
    return new SentenceTemplate(tokens);
  }

  private record Node(Token word, int depth, int choice) {}
}
