/**
 * What the providers are made of, and no API. A model is fetched from the {@code hub}, its text is
 * cut into {@code tokens}, the {@code llama} runs on {@code onnx}, and its {@code reading} of a
 * document becomes {@code evidence}.
 */
@NullMarked
package org.textcoherence.neural.internal;

import org.jspecify.annotations.NullMarked;
