/** How long work ends when its thread is interrupted. Not exported. */
@NullMarked
package org.textcoherence.interruption;

import org.jspecify.annotations.NullMarked;
