package org.textcoherence.cli.output;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The process's standard output. Unlike {@code System.out}, it reports a failure to write. */
public final class StandardOutput extends OutputStream {
  private static final int TYPE_BITS = 0xF000;
  private static final int PIPE_TYPE = 0x1000;

  private final OutputStream out = new FileOutputStream(FileDescriptor.out);

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      // The message is in the user's language, so the type of file is asked too.
      throw String.valueOf(e.getMessage()).contains("pipe") || isPipe()
          ? new ClosedPipeException(e)
          : new IOException("cannot write the results: " + e.getMessage(), e);
    }
  }

  private static boolean isPipe() {
    try {
      int mode = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode");
      return (mode & TYPE_BITS) == PIPE_TYPE;
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException notUnix) {
      return false;
    }
  }

  /** The reader of the results has gone, as {@code head} does when it has enough. */
  public static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1L;

    ClosedPipeException(IOException cause) {
      super(cause);
    }
  }
}
