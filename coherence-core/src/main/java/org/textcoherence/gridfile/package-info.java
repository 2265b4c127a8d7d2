/**
 * Entity grids as text, for exchange with other toolkits. {@link
 * org.textcoherence.gridfile.GridFile} reads and writes the format of Barzilay and Lapata and that
 * of the Brown Coherence Toolkit. A grid file has no words, so only a model whose features come
 * from the grid alone can score it.
 *
 * <p>A line has an entity's name, then {@code S}, {@code O}, {@code X} or {@code -} for each
 * sentence, separated by spaces.
 *
 * <p>That is Barzilay and Lapata's format, {@code AUTHORS}. The Brown Coherence Toolkit's, {@code
 * BROWN}, right-aligns the name to 20 characters. One reader takes both, with roles in either case.
 * Lines of uneven length are an error.
 *
 * <p>The Brown toolkit marks the subject of a passive {@code S}, where we mark it {@code O}.
 */
@NullMarked
package org.textcoherence.gridfile;

import org.jspecify.annotations.NullMarked;
