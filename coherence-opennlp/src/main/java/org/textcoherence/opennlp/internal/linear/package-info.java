/**
 * Not API. Linear models that are quick to load and to evaluate, by feature hashing (Weinberger et
 * al., 2009) and weights of one byte. Start at {@code Classifier}, which reads {@code Features}.
 */
@NullMarked
package org.textcoherence.opennlp.internal.linear;

import org.jspecify.annotations.NullMarked;
