package org.textcoherence.support.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/** Replaces a file all at once or not at all, through a temporary file beside it. */
final class AtomicFile {
  private final Path target;
  private final Path temporary;
  private boolean discarded;

  private AtomicFile(Path target) {
    this.target = target;
    this.temporary = target.resolveSibling(".coherence-" + UUID.randomUUID() + ".tmp");
  }

  static void write(Path file, byte[] bytes) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new IOException("it is a folder or a device. Name a file");
    }
    // The real path keeps a symbolic link in place and replaces what it points to.
    AtomicFile atomic = new AtomicFile(exists ? file.toRealPath() : file);
    // Ctrl-C runs shutdown hooks, but no finally block.
    Thread hook = new Thread(atomic::discard, "coherence-discard-temporary-file");
    unlessShuttingDown(() -> Runtime.getRuntime().addShutdownHook(hook));
    try {
      atomic.replaceWith(bytes);
    } finally {
      atomic.discard();
      unlessShuttingDown(() -> Runtime.getRuntime().removeShutdownHook(hook));
    }
  }

  private void replaceWith(byte[] bytes) throws IOException {
    try (FileChannel channel = create()) {
      keepPermissions();
      ByteBuffer buffer = ByteBuffer.wrap(bytes);
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
      channel.force(true);
    }
    Files.move(temporary, target, ATOMIC_MOVE);
  }

  private synchronized FileChannel create() throws IOException {
    if (discarded) {
      throw new IOException("the program is shutting down");
    }
    return FileChannel.open(temporary, CREATE_NEW, WRITE);
  }

  private void keepPermissions() throws IOException {
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (old != null && Files.exists(target)) {
      Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
    }
  }

  private synchronized void discard() {
    discarded = true;
    try {
      if (Files.exists(temporary)) {
        Files.delete(temporary);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(AtomicFile.class).warn("Cannot delete {}", temporary, e);
    }
  }

  private static void unlessShuttingDown(Runnable changeHooks) {
    try {
      changeHooks.run();
    } catch (IllegalStateException expected) {
      // Hooks are fixed once shutdown begins, and a caller may well save from a hook of its own.
    }
  }
}
