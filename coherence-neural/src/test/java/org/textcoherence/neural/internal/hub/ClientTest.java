package org.textcoherence.neural.internal.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Logins, redirects, retries and proxies, with servers on loopback. */
class ClientTest {
  private static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";
  private static final String FILE = "hello\n";
  private static final String SHA_256 =
      "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03";
  private static final String GIT_NAME = "ce013625030ba8dba906f756967f9e9ca394464a";
  private static final String SHA_1 = "f572d396fae9206628714fb2ce00f72e94f2258f";

  @TempDir Path cache;
  private final List<HttpServer> servers = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();
  private final List<String> seen = new CopyOnWriteArrayList<>();
  private volatile String served = FILE;
  private volatile String etag = SHA_256;

  @AfterEach
  void stop() {
    servers.forEach(server -> server.stop(0));
  }

  @ParameterizedTest
  @CsvSource({
    "ann:s3cret@, ann:s3cret",
    "ann:s3c%40r+t@, ann:s3c@r+t",
    "ann:s3c@r#t/%?@, ann:s3c@r#t/%?",
    "s3cret@, s3cret:",
    "'', ''"
  })
  void theLoginGoesToTheEndpointAloneAndIsNotLogged(String written, String login)
      throws IOException {
    String store = serve("store", this::sendFile);
    String hub = serve("hub", exchange -> redirect(exchange, "http://" + store + "/file"));
    variables.put("HF_ENDPOINT", "http://" + written + hub);
    variables.put("HF_TOKEN", "s3cret-token\n");

    assertThat(logOf(() -> assertThat(fetch("main")).hasContent(FILE)))
        .contains("http://" + hub)
        .doesNotContain("s3c");
    assertThat(seen)
        .containsOnly(
            "hub " + (login.isEmpty() ? "Bearer s3cret-token" : basic(login)), "store null");
  }

  @ParameterizedTest
  @CsvSource({
    "http://ann:s3cret@HUB, HF_TOKEN",
    "http://ann:s3c ret@HUB/a b, HF_ENDPOINT",
    "ann:s3cret@HUB, HF_ENDPOINT",
    "http:/ann:s3cret@HUB, HF_ENDPOINT",
    "ftp://ann:s3cret@HUB, HF_ENDPOINT"
  })
  void noErrorHoldsThePassword(String endpoint, String named) throws IOException {
    variables.put("HF_ENDPOINT", endpoint.replace("HUB", serve("hub", each -> reply(each, 401))));

    assertThat(logOf(() -> catchThrowable(() -> fetch(COMMIT)).printStackTrace()))
        .contains(named)
        .doesNotContain("s3c");
  }

  @ParameterizedTest
  @CsvSource({"main," + SHA_256, COMMIT + "," + SHA_256, "main," + GIT_NAME, "main," + SHA_1})
  void aRenamedModelIsFoundAndStillChecked(String revision, String checksum) throws IOException {
    useHub(
        exchange -> {
          if (exchange.getRequestURI().getPath().startsWith("/tests/tiny")) {
            redirect(exchange, "/tests/renamed/resolve/" + revision + "/file");
          } else {
            sendFile(exchange);
          }
        });
    etag = checksum;

    served = "jello\n";
    assertThatThrownBy(() -> fetch(revision)).hasMessageContaining("damaged");
    served = FILE;
    assertThat(fetch(revision)).hasContent(FILE);
  }

  @ParameterizedTest
  @CsvSource({"/again, in a circle", "file:///file, not https://"})
  void aRedirectThatLeadsNowhereIsRefused(String location, String message) throws IOException {
    useHub(exchange -> redirect(exchange, location));

    assertThatThrownBy(() -> fetch("main")).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 500, 503})
  void aBusyServerIsAskedAgain(int status) throws IOException {
    AtomicInteger requests = new AtomicInteger();
    useHub(
        exchange -> {
          if (requests.incrementAndGet() % 3 == 0) {
            sendFile(exchange);
          } else {
            reply(exchange, status, "Retry-After", "0");
          }
        });

    assertThat(fetch("main")).hasContent(FILE);
  }

  @ParameterizedTest
  @CsvSource({"503, 5", "404, 1"})
  void retriesEnd(int status, int requests) throws IOException {
    useHub(exchange -> reply(exchange, status, "Retry-After", "0"));

    assertThatThrownBy(() -> fetch("main")).hasMessageContaining("answered " + status);
    assertThat(seen).hasSize(requests);
  }

  @Test
  void theWaitDoublesUnlessTheServerNamesIt() {
    assertThat(IntStream.rangeClosed(1, 4).map(attempt -> Client.secondsToWait(attempt, null)))
        .containsExactly(1, 2, 4, 8);
    assertThat(Client.secondsToWait(1, "7")).isEqualTo(7);
    assertThat(Client.secondsToWait(1, "86400")).isEqualTo(60);
  }

  @ParameterizedTest
  @CsvSource({"http_proxy, http://", "HTTP_PROXY, ''", "ALL_PROXY, http://"})
  void aProxyVariableIsFollowed(String name, String scheme) throws IOException {
    useHub(this::sendFile);
    variables.put(name, scheme + serve("proxy", this::sendFile) + "/");

    assertThat(fetch("main")).hasContent(FILE);
    assertThat(seen).containsOnly("proxy null");
  }

  @Test
  void aProxyGetsItsOwnLogin() throws IOException {
    useHub(this::sendFile);
    String proxy =
        serve(
            "proxy",
            exchange -> {
              String login = exchange.getRequestHeaders().getFirst("Proxy-Authorization");
              if (basic("bo:s3cret").equals(login)) {
                sendFile(exchange);
              } else {
                reply(exchange, 407, "Proxy-Authenticate", "Basic realm=\"tests\"");
              }
            });

    variables.put("http_proxy", "http://bo:s3cond@" + proxy);
    assertThatThrownBy(() -> fetch("main"))
        .hasMessageContaining("proxy wants a login")
        .hasMessageNotContaining("s3c");
    variables.put("http_proxy", "http://bo:s3cret@" + proxy);
    assertThat(fetch("main")).hasContent(FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "'', true",
    "ub.example, true",
    "hub.example:80, true",
    "*, false",
    "'localhost, HUB.example', false",
    ".example, false",
    "*.example, false",
    "hub.example:443, false"
  })
  void noProxyExemptsAHostOrADomain(String exempt, boolean proxied) throws IOException {
    Proxies proxies = new Proxies(Hub.of(Map.of("HTTPS_PROXY", "p:1", "NO_PROXY", exempt)));

    assertThat(proxies.proxyFor(new URL("https://hub.example/")).isPresent()).isEqualTo(proxied);
    assertThat(proxies.proxyFor(new URL("http://hub.example/"))).isEmpty();
  }

  private Path fetch(String revision) {
    variables.put("HF_HUB_CACHE", cache.toString());
    Repository repository = new Repository("tests/tiny", revision, Map.of());
    return new Fetcher(Hub.of(variables), repository, List.of("file"), (task, done, total) -> {})
        .fetch("file");
  }

  private void useHub(HttpHandler handler) throws IOException {
    variables.put("HF_ENDPOINT", "http://" + serve("hub", handler));
  }

  /** Starts a server that notes the login of each request, and returns its host and port. */
  private String serve(String name, HttpHandler handler) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          seen.add(name + " " + exchange.getRequestHeaders().getFirst("Authorization"));
          handler.handle(exchange);
          exchange.close();
        });
    server.start();
    servers.add(server);
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private void sendFile(HttpExchange exchange) throws IOException {
    exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
    exchange.getResponseHeaders().add("ETag", '"' + etag + '"');
    if (exchange.getRequestMethod().equals("HEAD")) {
      reply(exchange, 200);
    } else {
      exchange.sendResponseHeaders(200, served.length());
      exchange.getResponseBody().write(served.getBytes(UTF_8));
    }
  }

  private static void redirect(HttpExchange exchange, String location) throws IOException {
    reply(exchange, 307, "Location", location);
  }

  private static void reply(HttpExchange exchange, int status, String header, String value)
      throws IOException {
    exchange.getResponseHeaders().add(header, value);
    reply(exchange, status);
  }

  private static void reply(HttpExchange exchange, int status) throws IOException {
    exchange.sendResponseHeaders(status, -1);
  }

  private static String basic(String login) {
    return "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
  }

  private static String logOf(Runnable work) {
    PrintStream before = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setErr(before);
    }
    return log.toString(UTF_8);
  }
}
