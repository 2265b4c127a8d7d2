/**
 * The checks of a verdict, one class each. They read a {@link
 * org.textcoherence.judging.checks.CheckedText}. Start at {@link
 * org.textcoherence.judging.checks.Checks}, which lists them.
 *
 * <h2>Methods</h2>
 *
 * <ul>
 *   <li>{@code loop}: over half of the runs of 4 words, or 12 in code, occurred shortly before, or
 *       five copies of a stretch end the text. Counting upwards is a repeat.
 *   <li>{@code cut-off}: for a sentence, a logistic regression on its last word and on how the
 *       lines before it end.
 *   <li>{@code boilerplate}: a logistic regression on the lines that no markup explains.
 *   <li>{@code stuffing}: over 38% of the content words are among the ten before them.
 *   <li>{@code garbled}: the model's evidence on word order.
 *   <li>{@code jumble}: a logistic regression on the cohesion of each paragraph of four sentences
 *       or more. Over half of the text must fail.
 * </ul>
 *
 * <p>The thresholds come from budgets of false positives on the training files, and that of {@code
 * boilerplate} also from one on web pages that people kept.
 */
@NullMarked
package org.textcoherence.judging.checks;

import org.jspecify.annotations.NullMarked;
