package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
public abstract class RoleAssignerContract
    extends DocumentStageContract<RoleAssigner, List<List<Role>>> {
  /** For the subclass that names a provider. */
  protected RoleAssignerContract() {
    super(RoleAssigner.class, RoleAssignerProvider.class);
  }

  @Override
  final List<List<Role>> apply(RoleAssigner stage, Document document) {
    return document.sentences().stream().map(stage::assign).toList();
  }

  @Property(seed = SEED)
  void givesEachTokenOneRole(@ForAll("anyDocuments") Document document) {
    requireEqual(
        document.sentences().stream().map(Sentence::size).toList(),
        result(document).stream().map(List::size).toList(),
        "Return one role for each token, punctuation included.");
  }

  @Property(seed = SEED)
  void noTokenIsAbsent(@ForAll("anyDocuments") Document document) {
    for (List<Role> roles : result(document)) {
      require(
          roles.stream().allMatch(role -> role != null && role != Role.ABSENT),
          "Return OTHER for a token that is neither subject nor object, never ABSENT or null.",
          roles);
    }
  }
}
