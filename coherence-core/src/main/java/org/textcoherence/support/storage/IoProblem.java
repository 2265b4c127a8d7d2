package org.textcoherence.support.storage;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts an I/O failure into words; the JDK's own message is often just the path. */
final class IoProblem {
  private IoProblem() {}

  static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder. Check the path";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (failure instanceof ClosedByInterruptException) {
      return "the thread was interrupted";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return reason == null ? failure.toString() : reason;
  }
}
