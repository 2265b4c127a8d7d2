package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Mention;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;

/**
 * The laws of a {@link CoreferenceResolver}. It takes any document. Each mention lies inside the
 * document and belongs to one entity. It reads only the layers that it declares, and never the
 * sentences' offsets or paragraphs.
 */
public abstract class CoreferenceResolverContract extends StageContract<CoreferenceResolver> {
  /** For the subclass that names a provider. */
  protected CoreferenceResolverContract() {
    super(CoreferenceResolver.class, CoreferenceResolverProvider.class);
  }

  @Override
  final Arbitrary<Call<CoreferenceResolver>> calls() {
    return anyDocuments().map(document -> new Call<>(document, stage -> stage.resolve(document)));
  }

  @Provide
  Arbitrary<Document> anyDocuments() {
    return Generators.documents();
  }

  @Property(seed = SEED)
  void mentionsLieInsideTheDocument(@ForAll("anyDocuments") Document document) {
    for (Mention mention : mentions(document)) {
      require(
          mention.sentence() < document.size()
              && mention.end() <= document.sentence(mention.sentence()).size(),
          "A mention is outside the document. Count sentences from 0, and tokens from 0 in each.",
          mention);
    }
  }

  @Property(seed = SEED)
  void aMentionBelongsToOneEntity(@ForAll("anyDocuments") Document document) {
    Set<Mention> seen = new HashSet<>();
    for (Mention mention : mentions(document)) {
      require(seen.add(mention), "Give each mention once, to one entity.", mention);
    }
  }

  @Property(seed = SEED)
  void ignoresOffsetsAndParagraphs(@ForAll("anyDocuments") Document document) {
    requireEqual(resolve(document), resolve(Disguises.moved(document)), Disguises.IGNORE_POSITIONS);
  }

  @Property(seed = SEED)
  void readsOnlyTheLayersThatItNeeds(@ForAll("anyDocuments") Document document) {
    String fix = Disguises.declareLayers(stage().needs());
    Document bare = Disguises.withOnly(stage().needs(), document);
    requireEqual(resolve(document), returning(() -> stage().resolve(bare), fix), fix);
  }

  private List<Mention> mentions(Document document) {
    return resolve(document).stream().flatMap(entity -> entity.mentions().stream()).toList();
  }

  private List<Entity> resolve(Document document) {
    return returning(
        () -> stage().resolve(document),
        "Resolve any document: also an empty one, a blank sentence, or one with several roots.");
  }
}
