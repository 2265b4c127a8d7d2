/**
 * Cuts a text where its subject changes.
 *
 * <p>{@code Topics} finds the cuts among the sentences, {@code Seams} lists where the source may be
 * cut, and {@code Sizing} keeps each {@link org.textcoherence.segment.Segment} within the caller's
 * {@link org.textcoherence.segment.SegmentOptions}. Ask {@code Coherence.segment} for the result.
 */
@NullMarked
package org.textcoherence.segment;

import org.jspecify.annotations.NullMarked;
