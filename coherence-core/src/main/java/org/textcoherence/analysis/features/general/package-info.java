/**
 * The providers of {@code flow}, {@code focus} and {@code health}.
 *
 * <h2>Layout</h2>
 *
 * <p>Each place in a document has a {@code Placement}: whether it is in a list, and what parts it
 * from the place before. That is a heading, an item, a speaker's name, or code or a table that was
 * left out. Typed bullets, rules and short unmarked headings count too, and paragraph breaks do
 * not. Placements stay where they are when sentences move, so they give no order away.
 *
 * <ul>
 *   <li>A new section costs nothing. At any other boundary, a poor link and a stray sentence have
 *       weights of their own.
 *   <li>An item loses at most what a usual sentence does for being loose or repetitive, and needs
 *       no full stop. Parallel items are no repetition.
 *   <li>Inline code and a bare address are one word. A formula or unfenced code is not judged for
 *       its wording.
 * </ul>
 *
 * <h2>Order</h2>
 *
 * <p>Up to 24 sentences, {@code focus} depends on the order only through a break or a paraphrase; a
 * longer text is read in overlapping windows. Its credit for length offsets the losses that a
 * longer text meets by chance. Shared words help up to a point and then hurt, since rewarding them
 * without limit, as {@code graph} does, also rewards stuffing and loops.
 */
@NullMarked
package org.textcoherence.analysis.features.general;

import org.jspecify.annotations.NullMarked;
