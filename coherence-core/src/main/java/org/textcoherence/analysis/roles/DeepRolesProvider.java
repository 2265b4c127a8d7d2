package org.textcoherence.analysis.roles;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.RoleAssignerProvider;

/** The role assigner {@code deep}: Barzilay and Lapata's roles, from a dependency tree. */
public final class DeepRolesProvider implements RoleAssignerProvider {
  /** Creates the provider. */
  public DeepRolesProvider() {}

  @Override
  public String id() {
    return "deep";
  }

  @Override
  public String description() {
    return "Subjects and objects of every clause, with passives turned active";
  }

  @Override
  public RoleAssigner create(Settings settings) {
    return new DeepRoles();
  }
}
