/**
 * The binary files of models and LSA spaces. Not exported.
 *
 * <p>A {@link org.textcoherence.storage.BinaryWriter} turns values into a body, and an {@link
 * org.textcoherence.storage.Envelope} adds a version and a checksum and writes the file atomically.
 * The envelope and a {@link org.textcoherence.storage.BinaryReader} take the same way back. Neither
 * trusts a size that a file declares, and every fault is a {@link
 * org.textcoherence.api.ModelFileException}.
 */
@NullMarked
package org.textcoherence.storage;

import org.jspecify.annotations.NullMarked;
