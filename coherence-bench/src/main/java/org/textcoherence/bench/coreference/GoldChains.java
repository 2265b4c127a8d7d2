package org.textcoherence.bench.coreference;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.textcoherence.analysis.coreference.GivenChainsProvider;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;

/**
 * A document's annotated chains. Mentions of two tokenizations match if their heads are one word of
 * the gold tree, or parts of one name there.
 */
record GoldChains(Document gold) {
  /** Scores the entities of a document that has the same sentences. */
  void score(Document parsed, List<Entity> found, BCubed scores) {
    List<Entity> chains =
        new GivenChainsProvider().create(Settings.of("given.nouns", false)).resolve(gold);
    scores.add(keys(gold, chains), keys(parsed, found));
  }

  private List<Set<List<Integer>>> keys(Document document, List<Entity> chains) {
    return chains.stream()
        .map(chain -> chain.mentions().stream().map(m -> key(document, m)).collect(toSet()))
        .toList();
  }

  private List<Integer> key(Document document, Mention mention) {
    Sentence sentence = document.sentence(mention.sentence());
    int end = sentence.token(mention.end() - 1).end() - sentence.start();
    Sentence tree = gold.sentence(mention.sentence());
    int head = wordAt(tree, sentence.token(mention.head()).start() - sentence.start());
    while (tree.token(head).hasRelation("flat")) {
      head = tree.token(head).head();
    }
    return List.of(mention.sentence(), head, conjuncts(tree, head, end) > 0 ? 1 : 0);
  }

  private static int wordAt(Sentence tree, int offset) {
    int word = 0;
    while (word < tree.size() - 1 && tree.token(word).end() - tree.start() <= offset) {
      word++;
    }
    return word;
  }

  /** "Ann" and "Ann and Bo" have one head, and are told apart by this count. */
  private static long conjuncts(Sentence tree, int head, int end) {
    List<Token> tokens = tree.tokens();
    return tokens.stream()
        .filter(t -> t.head() == head && t.hasRelation("conj") && t.end() - tree.start() <= end)
        .count();
  }
}
