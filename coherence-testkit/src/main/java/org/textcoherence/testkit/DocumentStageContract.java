package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.textcoherence.api.Document;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/** The laws that resolvers and role assigners share. R is what the stage makes of a document. */
abstract class DocumentStageContract<S extends Stage, R> extends StageContract<S> {
  DocumentStageContract(Class<S> stageType, Class<? extends Provider<S>> service) {
    super(stageType, service);
  }

  abstract R apply(S stage, Document document);

  @Override
  final Arbitrary<Call<S>> calls() {
    return anyDocuments().map(document -> new Call<>(document, stage -> apply(stage, document)));
  }

  @Provide
  Arbitrary<Document> anyDocuments() {
    return Generators.documents();
  }

  @Property(seed = SEED)
  void ignoresOffsetsAndParagraphs(@ForAll("anyDocuments") Document document) {
    requireEqual(result(document), result(Disguises.moved(document)), Disguises.IGNORE_POSITIONS);
  }

  @Property(seed = SEED)
  void readsOnlyTheLayersThatItNeeds(@ForAll("anyDocuments") Document document) {
    String fix = Disguises.declareLayers(stage().needs());
    Document bare = Disguises.withOnly(stage().needs(), document);
    requireEqual(result(document), returning(() -> apply(stage(), bare), fix), fix);
  }

  final R result(Document document) {
    return returning(
        () -> apply(stage(), document),
        "Take any document: also an empty one, a blank sentence, or one with several roots.");
  }
}
