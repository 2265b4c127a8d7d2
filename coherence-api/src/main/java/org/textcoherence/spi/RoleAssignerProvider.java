package org.textcoherence.spi;

/** The service through which a {@link RoleAssigner} is found. */
public interface RoleAssignerProvider extends Provider<RoleAssigner> {}
