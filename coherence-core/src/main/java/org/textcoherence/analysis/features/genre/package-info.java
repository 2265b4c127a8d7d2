/**
 * Features that learn one genre: which words come early or late, and which follow which. They do
 * not transfer to another.
 */
@NullMarked
package org.textcoherence.analysis.features.genre;

import org.jspecify.annotations.NullMarked;
