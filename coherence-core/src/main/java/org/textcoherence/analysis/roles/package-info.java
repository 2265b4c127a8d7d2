/**
 * Grammatical roles, which fill the grid's cells. {@link
 * org.textcoherence.analysis.roles.DeepRolesProvider} reads them off a dependency tree: a passive's
 * subject is an object and its agent a subject, and a conjunct, appositive or noun modifier shares
 * the role of its head.
 *
 * <p>The relations that give each role are:
 *
 * <ul>
 *   <li>{@code S}: {@code nsubj}, {@code obl:agent}.
 *   <li>{@code O}: {@code obj}, {@code iobj}, {@code nsubj:pass}, and {@code nsubj} beside an
 *       {@code aux:pass}.
 *   <li>That of its head: {@code conj}, {@code appos}, {@code compound}, {@code flat}.
 *   <li>{@code X}: Any other, such as a possessor or the object of a preposition.
 * </ul>
 *
 * <p>A "by" phrase is an agent only if the tree says so, since "found by the river" has the same
 * shape as "found by the police". With a parser that gives no {@code obl:agent}, agents are {@code
 * X}.
 */
@NullMarked
package org.textcoherence.analysis.roles;

import org.jspecify.annotations.NullMarked;
