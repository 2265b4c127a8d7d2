/** Not API. {@code ModelResources} opens the trained files in this jar. */
@NullMarked
package org.textcoherence.opennlp.internal.resources;

import org.jspecify.annotations.NullMarked;
