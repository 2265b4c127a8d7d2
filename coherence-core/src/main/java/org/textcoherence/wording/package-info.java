/** Fits a caller's text into the messages of findings and verdicts. */
@NullMarked
package org.textcoherence.wording;

import org.jspecify.annotations.NullMarked;
