package org.textcoherence.analysis.roles;

import org.textcoherence.spi.RoleAssignerProvider;
import org.textcoherence.testkit.RoleAssignerContract;

class DeepRolesContractTest extends RoleAssignerContract {
  @Override
  protected RoleAssignerProvider provider() {
    return new DeepRolesProvider();
  }
}
