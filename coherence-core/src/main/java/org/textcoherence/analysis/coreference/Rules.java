package org.textcoherence.analysis.coreference;

import java.util.List;
import java.util.Set;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Layer;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.support.Interruption;

/** Finds each sentence's phrases, and resolves them against those before. */
final class Rules implements CoreferenceResolver {

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.TREES);
  }

  @Override
  public List<Entity> resolve(Document document) {
    Resolution resolution = new Resolution();
    for (int s = 0; s < document.size(); s++) {
      Interruption.check();
      resolution.add(PhraseFinder.find(document.sentence(s), s));
    }
    return resolution.entities();
  }
}
