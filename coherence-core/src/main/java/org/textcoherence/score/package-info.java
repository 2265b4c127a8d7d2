/**
 * What a caller gets back.
 *
 * <p>A {@link org.textcoherence.score.Score} is a number, or the reason why there is none. Scores
 * of one model order texts and have no unit; the percentile puts one among reference texts of
 * similar length. {@link org.textcoherence.score.Ranked} is a text's place among others.
 *
 * <p>In a ranking, relevance is how much a text says beyond its context, up to about six rare
 * words, times the cosine of the two. A context that names nothing, such as "Why?", sets no
 * subject.
 */
@NullMarked
package org.textcoherence.score;

import org.jspecify.annotations.NullMarked;
