/**
 * Not API. Linear models in a form that is quick to load and to evaluate: a feature is an {@code
 * int} hash, and a weight is one byte.
 */
@NullMarked
package org.textcoherence.opennlp.internal.linear;

import org.jspecify.annotations.NullMarked;
