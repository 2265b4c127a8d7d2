/** Access to the bundled files. */
@NullMarked
package org.textcoherence.opennlp.internal.resources;

import org.jspecify.annotations.NullMarked;
