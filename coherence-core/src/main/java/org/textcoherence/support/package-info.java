/**
 * Plumbing that every layer may use, and that knows none of them: interruption, and excerpts for
 * messages. Below it, {@code storage} frames binary files and {@code discovery} finds providers.
 */
@NullMarked
package org.textcoherence.support;

import org.jspecify.annotations.NullMarked;
