package org.textcoherence.support.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file all at once or not at all, through a temporary file beside it. */
final class AtomicFile {
  private AtomicFile() {}

  static void write(Path file, byte[] bytes) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new IOException("it is a folder or a device. Name a file");
    }
    // The real path keeps a symbolic link in place and replaces what it points to.
    Path target = exists ? file.toRealPath() : file;
    Path temporary = target.resolveSibling(".coherence-" + UUID.randomUUID() + ".tmp");
    if (temporary.getFileSystem().equals(FileSystems.getDefault())) {
      // Ctrl-C runs no finally block.
      temporary.toFile().deleteOnExit();
    }
    FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE);
    try {
      try (channel) {
        PosixFileAttributeView old =
            Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && exists) {
          Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
        }
        Channels.newOutputStream(channel).write(bytes);
        channel.force(true);
      }
      Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
