/**
 * Builds the data files of Barzilay and Lapata's experiments from public copies of their corpora.
 * Start at {@link org.textcoherence.bench.paper.BuildPaperData}.
 *
 * <p>Files are found by their names and content, wherever they lie. These conventions are
 * assumptions, which docs/paper.md lists: they were tested on made-up files, and not on the real
 * repositories. So the program prints what it found beside what the manual's figures were measured
 * on.
 */
@NullMarked
package org.textcoherence.bench.paper;

import org.jspecify.annotations.NullMarked;
