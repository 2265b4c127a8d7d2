package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.support.Interruption;

/** One entity per distinct noun, named by it in lower case. */
record NounIdentity(boolean byLemma) implements CoreferenceResolver {
  @Override
  public Set<String> languages() {
    return ANY_LANGUAGE;
  }

  @Override
  public Set<Layer> needs() {
    return byLemma
        ? Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS)
        : Set.of(Layer.WORDS, Layer.TAGS);
  }

  @Override
  public List<Entity> resolve(Document document) {
    Map<String, List<Mention>> mentions = new LinkedHashMap<>();
    for (int s = 0; s < document.size(); s++) {
      Interruption.check();
      Sentence sentence = document.sentence(s);
      for (int i = 0; i < sentence.size(); i++) {
        Token token = sentence.token(i);
        if (token.partOfSpeech().isNoun()) {
          mentions.computeIfAbsent(name(token), noun -> new ArrayList<>(2)).add(Mention.of(s, i));
        }
      }
    }
    List<Entity> entities = new ArrayList<>(mentions.size());
    mentions.forEach((noun, ofNoun) -> entities.add(Entity.of(noun, ofNoun)));
    return List.copyOf(entities);
  }

  private String name(Token noun) {
    return byLemma && !noun.lemma().isEmpty() ? noun.lowerLemma() : noun.lowerForm();
  }
}
