/** Builds the bundled LSA space. */
@NullMarked
package org.textcoherence.bench.lsa;

import org.jspecify.annotations.NullMarked;
