package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.textcoherence.api.Document;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.RoleAssignerProvider;

/**
 * The laws of a {@link RoleAssigner}. It gives each token of any sentence one role, which is never
 * {@link Role#ABSENT}. It reads only the layers that it declares, and never the sentence's offsets
 * or paragraph.
 */
public abstract class RoleAssignerContract extends StageContract<RoleAssigner> {
  /** For the subclass that names a provider. */
  protected RoleAssignerContract() {
    super(RoleAssigner.class, RoleAssignerProvider.class);
  }

  @Override
  final Arbitrary<Call<RoleAssigner>> calls() {
    return anyDocuments().map(document -> new Call<>(document, stage -> roles(stage, document)));
  }

  @Provide
  Arbitrary<Document> anyDocuments() {
    return Generators.documents();
  }

  @Property(seed = SEED)
  void givesEachTokenOneRole(@ForAll("anyDocuments") Document document) {
    requireEqual(
        document.sentences().stream().map(Sentence::size).toList(),
        roles(document).stream().map(List::size).toList(),
        "Return one role for each token, punctuation included.");
  }

  @Property(seed = SEED)
  void noTokenIsAbsent(@ForAll("anyDocuments") Document document) {
    for (List<Role> roles : roles(document)) {
      require(
          roles.stream().allMatch(role -> role != null && role != Role.ABSENT),
          "Return OTHER for a token that is neither subject nor object, never ABSENT or null.",
          roles);
    }
  }

  @Property(seed = SEED)
  void ignoresOffsetsAndParagraphs(@ForAll("anyDocuments") Document document) {
    requireEqual(roles(document), roles(Disguises.moved(document)), Disguises.IGNORE_POSITIONS);
  }

  @Property(seed = SEED)
  void readsOnlyTheLayersThatItNeeds(@ForAll("anyDocuments") Document document) {
    String fix = Disguises.declareLayers(stage().needs());
    Document bare = Disguises.withOnly(stage().needs(), document);
    requireEqual(roles(document), returning(() -> roles(stage(), bare), fix), fix);
  }

  private List<List<Role>> roles(Document document) {
    return returning(
        () -> roles(stage(), document),
        "Take any sentence: also a blank one, or one with several roots.");
  }

  private static List<List<Role>> roles(RoleAssigner stage, Document document) {
    return document.sentences().stream().map(stage::assign).toList();
  }
}
