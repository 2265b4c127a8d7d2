/**
 * Features of the entity grid alone, which therefore also work on a bare grid: Barzilay and
 * Lapata's transitions ({@code grid}) and Guinaudeau and Strube's entity graph ({@code graph}).
 *
 * <p>Transitions of each length, and of each class of salience, are normalised by themselves. In
 * the graph, a link weighs 1 ({@code unweighted}), the number of shared entities ({@code
 * weighted}), or the sum of the products of their roles, with S 3, O 2 and X 1 ({@code syntactic}).
 */
@NullMarked
package org.textcoherence.analysis.features.grid;

import org.jspecify.annotations.NullMarked;
