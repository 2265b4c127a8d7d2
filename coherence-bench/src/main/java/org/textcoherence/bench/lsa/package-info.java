/** Builds the bundled LSA space, and measures how well a space tells a text from its shuffles. */
@NullMarked
package org.textcoherence.bench.lsa;

import org.jspecify.annotations.NullMarked;
