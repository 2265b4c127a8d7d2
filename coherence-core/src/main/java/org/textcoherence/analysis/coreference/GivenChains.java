package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Token;
import org.textcoherence.spi.CoreferenceResolver;

/** Turns a document's chain marks into entities. */
record GivenChains(boolean withOtherNouns) implements CoreferenceResolver {
  @Override
  public Set<String> languages() {
    return ANY_LANGUAGE;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.CHAINS);
  }

  @Override
  public List<Entity> resolve(Document document) {
    Map<String, List<Mention>> chains = new LinkedHashMap<>();
    Set<Mention> seen = new HashSet<>();
    Set<Mention> heads = new HashSet<>();
    for (int s = 0; s < document.size(); s++) {
      for (ChainMark mark : document.sentence(s).chainMarks()) {
        Mention mention = Mention.of(s, mark.start(), mark.end(), mark.head());
        if (seen.add(mention)) {
          chains.computeIfAbsent(mark.chain(), chain -> new ArrayList<>()).add(mention);
          heads.add(Mention.of(s, mark.head()));
        }
      }
    }
    List<Entity> entities = new ArrayList<>();
    chains.values().forEach(chain -> entities.add(Entity.of(name(chain, document), chain)));
    if (withOtherNouns) {
      for (Entity noun : new NounIdentity(false).resolve(document)) {
        List<Mention> unmarked = noun.mentions().stream().filter(m -> !heads.contains(m)).toList();
        if (!unmarked.isEmpty()) {
          entities.add(Entity.of(noun.name(), unmarked));
        }
      }
    }
    entities.sort(Comparator.comparing(entity -> entity.mentions().get(0)));
    return List.copyOf(entities);
  }

  private static String name(List<Mention> chain, Document document) {
    List<Token> heads = chain.stream().map(document::head).toList();
    return heads.stream()
        .filter(head -> head.partOfSpeech().isNoun())
        .findFirst()
        .orElse(heads.get(0))
        .lowerForm();
  }
}
