package org.textcoherence.neural.internal.hub;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.textcoherence.spi.ProgressListener;

/**
 * A file on the hub. It is read with {@code HttpURLConnection}, since {@code HttpClient} would wait
 * for ever on a download that stalls.
 */
record Remote(String address) {
  private static final int PATIENCE_MILLIS = 60_000;
  private static final int MEGABYTE = 1_000_000;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int ATTEMPTS = 5;

  /** What the hub says of a file. Only a large one has a checksum. */
  record Description(Optional<String> commit, Optional<String> sha256) {}

  Description describe() throws IOException {
    HttpURLConnection connection = open();
    try {
      connection.setRequestMethod("HEAD");
      // The hub describes the file, and the store that it redirects to does not.
      connection.setInstanceFollowRedirects(false);
      if (connection.getResponseCode() >= HttpURLConnection.HTTP_BAD_REQUEST) {
        throw refusal(connection);
      }
      boolean redirects = connection.getHeaderField("Location") != null;
      return new Description(
          hexadecimal(connection, 40, "X-Repo-Commit"),
          hexadecimal(connection, 64, "X-Linked-Etag", redirects ? "X-Linked-Etag" : "ETag"));
    } finally {
      connection.disconnect();
    }
  }

  /** Completes a partial copy, and tries again after a break as long as each try adds to it. */
  void complete(Path partial, String task, ProgressListener progress) throws IOException {
    for (int attempt = 1; ; attempt++) {
      long before = sizeOf(partial);
      try {
        append(partial, before, task, progress);
        return;
      } catch (IOException e) {
        if (attempt == ATTEMPTS || sizeOf(partial) == before) {
          throw e;
        }
      }
    }
  }

  private void append(Path partial, long had, String task, ProgressListener progress)
      throws IOException {
    HttpURLConnection connection = open();
    try {
      if (had > 0) {
        connection.setRequestProperty("Range", "bytes=" + had + "-");
      }
      int status = connection.getResponseCode();
      if (status == RANGE_NOT_SATISFIABLE && had > 0) {
        return;
      }
      boolean resumes = status == HttpURLConnection.HTTP_PARTIAL;
      if (!resumes && status != HttpURLConnection.HTTP_OK) {
        throw refusal(connection);
      }
      long done = resumes ? had : 0;
      long length = connection.getContentLengthLong();
      long total = length < 0 ? -1 : done + length;
      try (InputStream in = connection.getInputStream();
          OutputStream out =
              Files.newOutputStream(partial, CREATE, resumes ? APPEND : TRUNCATE_EXISTING)) {
        byte[] buffer = new byte[1 << 16];
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
          if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Interrupted while downloading " + address);
          }
          out.write(buffer, 0, read);
          done += read;
          if (total > 0 && done / MEGABYTE > (done - read) / MEGABYTE) {
            progress.update(task, done / MEGABYTE, total / MEGABYTE);
          }
        }
      }
      if (done < total) {
        throw new IOException("the download broke off after " + done + " of " + total + " bytes");
      }
    } finally {
      connection.disconnect();
    }
  }

  private HttpURLConnection open() throws IOException {
    try {
      if (address.matches("https?://.*")
          && new URI(address).toURL().openConnection() instanceof HttpURLConnection connection) {
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        connection.setRequestProperty("Accept", "*/*");
        return connection;
      }
      throw new IOException("HF_ENDPOINT must start with https:// or http://");
    } catch (URISyntaxException e) {
      throw new IOException("HF_ENDPOINT is no address: " + e.getMessage(), e);
    }
  }

  private IOException refusal(HttpURLConnection connection) throws IOException {
    int status = connection.getResponseCode();
    boolean unknown = status == 401 || status == 403 || status == 404;
    return new IOException(
        address
            + " answered "
            + status
            + (unknown ? ", so the name is wrong, or the file is absent or needs a login" : ""));
  }

  private static Optional<String> hexadecimal(HttpURLConnection reply, int digits, String... keys) {
    return Stream.of(keys)
        .flatMap(key -> Stream.ofNullable(reply.getHeaderField(key)))
        .map(value -> value.replace("\"", ""))
        .filter(value -> value.matches("[0-9a-f]{" + digits + "}"))
        .findFirst();
  }

  private static long sizeOf(Path file) throws IOException {
    return Files.exists(file) ? Files.size(file) : 0;
  }
}
