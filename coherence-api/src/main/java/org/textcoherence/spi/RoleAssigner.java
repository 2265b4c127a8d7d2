package org.textcoherence.spi;

import java.util.List;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;

/** Gives tokens their grammatical roles: the cells of the grid. */
public interface RoleAssigner extends Stage {
  /**
   * Returns, for each token, the role of a mention headed by it: {@link Role#SUBJECT}, {@link
   * Role#OBJECT} or {@link Role#OTHER}.
   */
  List<Role> assign(Sentence sentence);
}
