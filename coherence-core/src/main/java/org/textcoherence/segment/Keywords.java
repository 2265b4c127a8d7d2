package org.textcoherence.segment;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Mention;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Role;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.WordEmbeddings;
import org.textcoherence.language.english.EntityNames;

/** Names what a run of sentences is about: the nouns that it mentions most, and rare ones first. */
final class Keywords {
  private static final int MOST = 5;

  private record Use(String name, double weight) {}

  private final ListMultimap<Integer, Use> bySentence = ArrayListMultimap.create();

  Keywords(Analysis analysis) {
    for (Entity entity : analysis.entities()) {
      Optional<Token> noun =
          entity.mentions().stream()
              .map(analysis.document()::head)
              .filter(head -> head.partOfSpeech().isNoun() && EntityNames.isName(head.form()))
              .findFirst();
      if (noun.isPresent()) {
        Token head = noun.get();
        String name = head.partOfSpeech() == PartOfSpeech.PROPN ? head.form() : head.lowerLemma();
        double rarity = 0.2 + WordEmbeddings.bundled().rarity(head.lowerLemma());
        for (Mention mention : entity.mentions()) {
          bySentence.put(
              mention.sentence(),
              new Use(name, analysis.role(mention) == Role.SUBJECT ? 1.5 * rarity : rarity));
        }
      }
    }
  }

  List<String> of(int first, int end) {
    Map<String, Use> totals = new LinkedHashMap<>();
    for (int sentence = first; sentence < end; sentence++) {
      for (Use use : bySentence.get(sentence)) {
        totals.merge(
            use.name.toLowerCase(Locale.ROOT), use, (a, b) -> new Use(a.name, a.weight + b.weight));
      }
    }
    return totals.values().stream()
        .sorted(Comparator.comparingDouble(use -> -use.weight))
        .limit(MOST)
        .map(Use::name)
        .toList();
  }
}
