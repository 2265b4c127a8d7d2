/** Prints the accuracy tables of docs/figures.md, as Markdown. */
@NullMarked
package org.textcoherence.bench.tables;

import org.jspecify.annotations.NullMarked;
