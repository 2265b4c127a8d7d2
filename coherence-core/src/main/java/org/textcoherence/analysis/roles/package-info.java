/**
 * Grammatical roles, which fill the grid's cells. {@link
 * org.textcoherence.analysis.roles.DeepRolesProvider} reads them off a dependency tree: a passive's
 * subject is an object and its agent a subject, and a conjunct, appositive or noun modifier shares
 * the role of its head.
 */
@NullMarked
package org.textcoherence.analysis.roles;

import org.jspecify.annotations.NullMarked;
