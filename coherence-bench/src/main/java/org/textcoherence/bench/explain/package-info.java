/**
 * Fits and measures what explanations say about a text's flow. {@code Faults} plants a known fault
 * in sound prose; {@code FitFlow} learns from such texts, and {@code LocateBreaks} reports how
 * often the fault is found and how often sound prose is blamed.
 */
@NullMarked
package org.textcoherence.bench.explain;

import org.jspecify.annotations.NullMarked;
