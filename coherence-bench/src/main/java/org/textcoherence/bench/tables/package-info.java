/**
 * Prints the accuracy tables of docs/figures.md, as Markdown.
 *
 * <p>In the paper's tables, transitions have up to 3 cells, or 2 for summaries, and salience begins
 * at 2 sentences. The paper had 2,056 and 2,087 test pairs; the public copies have 1,817 and 1,986,
 * or 1,978 and 1,993 as grids. Summaries are different texts, so they have no oracle coreference.
 *
 * <p>Unseen news is the first ten sentences of the Wikinews articles whose line index is divisible
 * by 3, without date lines and headings, each against up to 20 damaged copies. Boilerplate is a
 * sentence that starts {@code BC-}, {@code This is preliminary} or {@code Any errors in this
 * report}, or holds {@code (AP)}.
 *
 * <p>Cross-validation of summaries has five folds. A summary that is read as one sentence has no
 * score and is left out, except from the baseline.
 */
@NullMarked
package org.textcoherence.bench.tables;

import org.jspecify.annotations.NullMarked;
