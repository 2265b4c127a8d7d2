package org.textcoherence.neural.internal.hub;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Sends requests to the hub. It follows redirects itself, so that the login goes to no other host,
 * and waits for a busy server. It uses {@code HttpURLConnection}, since {@code HttpClient} would
 * wait for ever on a download that stalls.
 */
record Client(Hub hub) {
  private static final int TIMEOUT_SECONDS = 60;
  private static final int ATTEMPTS = 5;
  private static final int MAX_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int TOO_MANY_REQUESTS = 429;

  /** Returns the first reply that is no redirect or is enough, for the caller to disconnect. */
  HttpURLConnection send(
      String method,
      String address,
      Map<String, String> headers,
      Predicate<HttpURLConnection> isEnough)
      throws IOException {
    URL url = parse(address);
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      HttpURLConnection reply = sendWithRetries(method, url, headers);
      String location = reply.getHeaderField("Location");
      if (!REDIRECTS.contains(reply.getResponseCode())
          || location == null
          || isEnough.test(reply)) {
        return reply;
      }
      reply.disconnect();
      URL next = new URL(url, location);
      if (!next.getProtocol().equals("https") && !next.getProtocol().equals(url.getProtocol())) {
        throw new IOException(address + " redirects to an address that is not https://");
      }
      url = next;
    }
    throw new IOException(address + " redirects in a circle");
  }

  /** Says whether an address has the endpoint's scheme, host and port. */
  boolean isHub(URL url) throws IOException {
    return originOf(url).equalsIgnoreCase(originOf(parse(hub.endpoint())));
  }

  /** Returns what the server asks for, within reason, or else 1, 2, 4 and so on. */
  static int secondsToWait(int attempt, @Nullable String retryAfter) {
    return retryAfter != null && retryAfter.matches("\\d{1,9}")
        ? Math.min(Integer.parseInt(retryAfter), TIMEOUT_SECONDS)
        : 1 << (attempt - 1);
  }

  private HttpURLConnection sendWithRetries(String method, URL url, Map<String, String> headers)
      throws IOException {
    for (int attempt = 1; ; attempt++) {
      HttpURLConnection reply = open(method, url, headers);
      int status = reply.getResponseCode();
      boolean busy = status == TOO_MANY_REQUESTS || status >= HttpURLConnection.HTTP_INTERNAL_ERROR;
      if (!busy || attempt == ATTEMPTS) {
        return reply;
      }
      int seconds = secondsToWait(attempt, reply.getHeaderField("Retry-After"));
      reply.disconnect();
      LoggerFactory.getLogger(Client.class)
          .warn("{} answered {}; trying again in {} s", url.getHost(), status, seconds);
      try {
        TimeUnit.SECONDS.sleep(seconds);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("Interrupted while waiting for " + url.getHost());
      }
    }
  }

  private HttpURLConnection open(String method, URL url, Map<String, String> headers)
      throws IOException {
    HttpURLConnection connection = new Proxies(hub).open(url);
    connection.setRequestMethod(method);
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(TIMEOUT_SECONDS * 1000);
    connection.setReadTimeout(TIMEOUT_SECONDS * 1000);
    connection.setRequestProperty("Accept", "*/*");
    headers.forEach(connection::setRequestProperty);
    if (isHub(url)) {
      hub.authorization().ifPresent(login -> connection.setRequestProperty("Authorization", login));
    }
    return connection;
  }

  private static URL parse(String address) throws IOException {
    if (!address.matches("https?://[^/\\s]\\S*")) {
      throw new IOException("HF_ENDPOINT must be an address that starts with https:// or http://");
    }
    try {
      return new URL(address);
    } catch (MalformedURLException e) {
      throw new IOException("HF_ENDPOINT is no address: " + e.getMessage(), e);
    }
  }

  private static String originOf(URL url) {
    int port = url.getPort() < 0 ? url.getDefaultPort() : url.getPort();
    return url.getProtocol() + "://" + url.getHost() + ":" + port;
  }
}
