/**
 * Features of the entity grid alone, which therefore also work on a bare grid: Barzilay and
 * Lapata's transitions ({@code grid}) and Guinaudeau and Strube's entity graph ({@code graph}).
 */
@NullMarked
package org.textcoherence.analysis.features.grid;

import org.jspecify.annotations.NullMarked;
