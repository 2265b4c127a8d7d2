/**
 * The binary files of models and LSA spaces. Not exported.
 *
 * <p>A {@link org.textcoherence.support.storage.BinaryWriter} turns values into a body, and an
 * {@link org.textcoherence.support.storage.Envelope} adds a version and a checksum and writes the
 * file atomically. The envelope and a {@link org.textcoherence.support.storage.BinaryReader} take
 * the same way back. Neither trusts a size that a file declares, and every fault is a {@link
 * org.textcoherence.api.ModelFileException}.
 */
@NullMarked
package org.textcoherence.support.storage;

import org.jspecify.annotations.NullMarked;
