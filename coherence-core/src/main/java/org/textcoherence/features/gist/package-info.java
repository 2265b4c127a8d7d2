/**
 * What a sentence is about, as a vector and a set of weighted stems, and how near two sentences
 * are.
 */
@NullMarked
package org.textcoherence.features.gist;

import org.jspecify.annotations.NullMarked;
