/**
 * Entity grids as text, for exchange with other toolkits. {@link
 * org.textcoherence.gridfile.GridFile} reads and writes the format of Barzilay and Lapata and that
 * of the Brown Coherence Toolkit. A grid file has no words, so only a model whose features come
 * from the grid alone can score it.
 */
@NullMarked
package org.textcoherence.gridfile;

import org.jspecify.annotations.NullMarked;
