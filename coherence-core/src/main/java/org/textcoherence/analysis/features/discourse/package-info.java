/**
 * Features that transfer between genres, one extractor to a family: how entities are introduced and
 * taken up again, pronouns, connectives, tense, shared words, topic, redundancy and length.
 */
@NullMarked
package org.textcoherence.analysis.features.discourse;

import org.jspecify.annotations.NullMarked;
