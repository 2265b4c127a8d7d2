/**
 * The checks of a verdict, one class each. They read a {@link
 * org.textcoherence.judging.checks.CheckedText}. Start at {@link
 * org.textcoherence.judging.checks.Checks}, which lists them.
 */
@NullMarked
package org.textcoherence.judging.checks;

import org.jspecify.annotations.NullMarked;
