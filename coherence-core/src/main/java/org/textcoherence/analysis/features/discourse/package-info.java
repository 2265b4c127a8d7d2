/**
 * Features that transfer between genres, one extractor to a family: how entities are introduced and
 * taken up again, pronouns, connectives, tense, shared words, topic, redundancy and length. Each
 * reads an analysis and counts into a {@code Schema}. {@code DiscourseProviders} lists them, and
 * {@code SubjectFeatures} is the simplest to start at.
 *
 * <p>Most features count something per sentence. In a name, {@code ~0.3} is a knot of a piecewise
 * linear curve, and {@code late} weighs a sentence from −1 at the start to 1 at the end. A first
 * sentence that looks like a heading is a title: the text begins afresh after it. {@code base} is
 * always 1: training gives it no weight, and it stays for stored models that centre a family with
 * it. A name keeps its meaning in every release.
 */
@NullMarked
package org.textcoherence.analysis.features.discourse;

import org.jspecify.annotations.NullMarked;
