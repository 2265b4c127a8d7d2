/**
 * Not API. {@link org.textcoherence.opennlp.internal.Models} holds what was trained, and {@link
 * org.textcoherence.opennlp.internal.OpenNlpParser} runs the steps in order.
 */
@NullMarked
package org.textcoherence.opennlp.internal;

import org.jspecify.annotations.NullMarked;
