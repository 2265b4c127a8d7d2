/**
 * Features that transfer between genres, one extractor to a family: how entities are introduced and
 * taken up again, pronouns, connectives, tense, shared words, topic, redundancy and length. Each
 * reads an analysis and counts into a {@code Schema}. {@code DiscourseProviders} lists them, and
 * {@code SubjectFeatures} is the simplest to start at.
 */
@NullMarked
package org.textcoherence.analysis.features.discourse;

import org.jspecify.annotations.NullMarked;
