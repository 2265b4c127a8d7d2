/**
 * The checks of a verdict, one class each. They read a {@link
 * org.textcoherence.verdict.checks.CheckedText}. Start at {@link
 * org.textcoherence.verdict.checks.Checks}, which lists them.
 */
@NullMarked
package org.textcoherence.verdict.checks;

import org.jspecify.annotations.NullMarked;
