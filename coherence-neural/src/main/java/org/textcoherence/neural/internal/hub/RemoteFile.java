package org.textcoherence.neural.internal.hub;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.textcoherence.spi.ProgressListener;

/** A file on the hub. */
record RemoteFile(Client client, String address) {
  private static final int MEGABYTE = 1_000_000;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int ATTEMPTS = 5;
  private static final String COMMIT = "X-Repo-Commit";
  private static final String LINKED_ETAG = "X-Linked-Etag";

  /** Returns the commit that the address stands for. */
  Optional<String> commit() throws IOException {
    return hexadecimal(head(COMMIT), COMMIT);
  }

  /** Returns the checksum that the hub gives the file. */
  Optional<String> checksum() throws IOException {
    HttpURLConnection reply = head(LINKED_ETAG);
    // The ETag of a store that the hub redirects to is another hash.
    boolean fromHub = client.isHub(reply.getURL()) || reply.getHeaderField(COMMIT) != null;
    boolean describesFile = fromHub && reply.getResponseCode() == HttpURLConnection.HTTP_OK;
    return hexadecimal(reply, LINKED_ETAG)
        .or(() -> describesFile ? hexadecimal(reply, "ETag") : Optional.empty());
  }

  /** Follows redirects, as of a model that was renamed, until a reply has the header. */
  private HttpURLConnection head(String header) throws IOException {
    HttpURLConnection reply =
        client.send("HEAD", address, Map.of(), each -> each.getHeaderField(header) != null);
    if (reply.getResponseCode() >= HttpURLConnection.HTTP_BAD_REQUEST) {
      throw refusal(reply);
    }
    return reply;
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
    Map<String, String> range = had > 0 ? Map.of("Range", "bytes=" + had + "-") : Map.of();
    HttpURLConnection connection = client.send("GET", address, range, reply -> false);
    try {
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

  private IOException refusal(HttpURLConnection reply) throws IOException {
    int status = reply.getResponseCode();
    String meaning =
        switch (status) {
          case 401, 403, 404 ->
              ", so the name is wrong, the file is absent, or HF_TOKEN is missing or wrong";
          case 407 ->
              ", so the proxy wants a login. Put it in the proxy's address, and for https:// start"
                  + " Java with -Djdk.http.auth.tunneling.disabledSchemes=";
          default -> "";
        };
    return new IOException(address + " answered " + status + meaning);
  }

  private static Optional<String> hexadecimal(HttpURLConnection reply, String header) {
    return Optional.ofNullable(reply.getHeaderField(header))
        .map(value -> value.replaceAll("^W/|\"", ""))
        .filter(value -> value.matches("[0-9a-f]{40}|[0-9a-f]{64}"));
  }

  private static long sizeOf(Path file) throws IOException {
    return Files.exists(file) ? Files.size(file) : 0;
  }
}
