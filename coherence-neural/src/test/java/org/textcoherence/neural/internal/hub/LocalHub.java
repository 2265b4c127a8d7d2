package org.textcoherence.neural.internal.hub;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves a folder on loopback as the hub serves a model: described, and then redirected. */
final class LocalHub implements AutoCloseable {
  static final String NAME = "tests/tiny";
  static final String COMMIT = "c".repeat(40);

  /** The name and first byte of each download, as in "config.json@0". */
  final List<String> downloads = new CopyOnWriteArrayList<>();

  volatile int bytesBeforeABreak = Integer.MAX_VALUE;
  volatile boolean honoursRanges = true;
  volatile boolean corrupts;

  private final Path folder;
  private final HttpServer server;

  LocalHub(Path folder) throws IOException {
    this.folder = folder;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/" + NAME + "/resolve/", this::describe);
    server.createContext("/store/", this::send);
    server.start();
  }

  String endpoint() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void describe(HttpExchange exchange) throws IOException {
    Path file = fileOf(exchange);
    exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
    exchange.getResponseHeaders().add("X-Linked-Etag", '"' + Checksums.sha256(file) + '"');
    exchange.getResponseHeaders().add("Location", "/store/" + file.getFileName());
    exchange.sendResponseHeaders(302, -1);
    exchange.close();
  }

  private void send(HttpExchange exchange) throws IOException {
    byte[] bytes = Files.readAllBytes(fileOf(exchange));
    bytes[bytes.length - 1] ^= corrupts ? 1 : 0;
    String range = honoursRanges ? exchange.getRequestHeaders().getFirst("Range") : null;
    int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
    downloads.add(fileOf(exchange).getFileName() + "@" + from);
    if (from >= bytes.length) {
      exchange.sendResponseHeaders(416, -1);
    } else {
      exchange.sendResponseHeaders(range == null ? 200 : 206, bytes.length - from);
      exchange
          .getResponseBody()
          .write(bytes, from, Math.min(bytesBeforeABreak, bytes.length - from));
      exchange.getResponseBody().flush();
    }
    // This throws if bytes are missing, and the server then drops the connection.
    exchange.getResponseBody().close();
  }

  private Path fileOf(HttpExchange exchange) {
    return folder.resolve(Path.of(exchange.getRequestURI().getPath()).getFileName());
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
