/**
 * Cuts a text where its subject changes, into chunks for retrieval.
 *
 * <p>{@code Topics} finds the changes of subject among the sentences, and {@code Structure} the
 * sections, tables and code of the text's {@code Layout}. {@code Breaks} prices each place to cut,
 * and {@code Chunker} picks those that keep each {@link org.textcoherence.segment.Segment} within
 * the caller's {@link org.textcoherence.segment.SegmentOptions}. Ask {@code Coherence.segment} for
 * the result.
 */
@NullMarked
package org.textcoherence.segment;

import org.jspecify.annotations.NullMarked;
