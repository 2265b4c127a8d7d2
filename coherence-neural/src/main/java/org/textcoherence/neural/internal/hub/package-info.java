/**
 * Fetches a model from the Hugging Face hub into the cache that the hub's own client uses. It reads
 * that client's environment variables. Nothing else in the library opens a connection. Start at
 * {@code Fetcher}.
 */
@NullMarked
package org.textcoherence.neural.internal.hub;

import org.jspecify.annotations.NullMarked;
