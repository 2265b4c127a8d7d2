/** Measures whether a text is read alike in the forms in which people bring it. */
@NullMarked
package org.textcoherence.bench.forms;

import org.jspecify.annotations.NullMarked;
