/**
 * Fetches a model from the Hugging Face hub into the cache that the hub's own client uses. Nothing
 * else in the library opens a connection.
 */
@NullMarked
package org.textcoherence.neural.internal.hub;

import org.jspecify.annotations.NullMarked;
