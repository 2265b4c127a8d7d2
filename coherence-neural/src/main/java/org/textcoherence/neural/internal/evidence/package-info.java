/** Turns the likelihoods and hidden states of tokens into located evidence and faults. */
@NullMarked
package org.textcoherence.neural.internal.evidence;

import org.jspecify.annotations.NullMarked;
