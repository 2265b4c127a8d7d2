/**
 * Our own stages, which read a parsed document and are found through {@code ServiceLoader} as a
 * plugin's are: {@code coreference} finds entities, {@code roles} their roles, and {@code features}
 * the evidence. None is exported.
 */
@NullMarked
package org.textcoherence.analysis;

import org.jspecify.annotations.NullMarked;
