/**
 * Texts to train or evaluate on, and what is known about their order or quality.
 *
 * <p>Both training and evaluation compare pairs of a better and a worse text. A {@link
 * org.textcoherence.corpus.Corpus} gives them in the first way that it can:
 *
 * <ol>
 *   <li>the pairs that the caller lists;
 *   <li>the ratings of its examples, within each group;
 *   <li>each example against its own permutations;
 *   <li>each example against copies with a seeded {@link org.textcoherence.corpus.Damage}.
 * </ol>
 */
@NullMarked
package org.textcoherence.corpus;

import org.jspecify.annotations.NullMarked;
