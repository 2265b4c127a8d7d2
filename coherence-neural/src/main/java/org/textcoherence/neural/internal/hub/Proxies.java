package org.textcoherence.neural.internal.hub;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URL;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows {@code HTTPS_PROXY} and its kin, which Java ignores, unless Java was given a proxy. */
record Proxies(Hub hub) {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)(?:http://|(socks5h?://))?([\\w.-]+|\\[[\\p{XDigit}:]+])(?::(\\d{1,5}))?");

  /** Returns a connection that has sent nothing yet. */
  HttpURLConnection open(URL url) throws IOException {
    Optional<Server> proxy = proxyFor(url);
    if (proxy.isEmpty()) {
      return (HttpURLConnection) url.openConnection();
    }
    HttpURLConnection connection =
        (HttpURLConnection) url.openConnection(at(proxy.get().address()));
    proxy.get().login().ifPresent(login -> connection.setAuthenticator(new ProxyLogin(login)));
    return connection;
  }

  Optional<Server> proxyFor(URL url) {
    if (System.getProperty(url.getProtocol() + ".proxyHost") != null || isExempt(url)) {
      return Optional.empty();
    }
    return variable(url.getProtocol() + "_proxy")
        .or(() -> variable("all_proxy"))
        .map(Server::parse);
  }

  private boolean isExempt(URL url) {
    String host = "." + url.getHost().toLowerCase(Locale.ROOT);
    String withPort = host + ":" + (url.getPort() < 0 ? url.getDefaultPort() : url.getPort());
    return Stream.of(variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
        .map(entry -> entry.replaceFirst("^(\\*?\\.)?", "."))
        .anyMatch(end -> end.equals(".*") || host.endsWith(end) || withPort.endsWith(end));
  }

  private Optional<String> variable(String name) {
    return hub.variable(name).or(() -> hub.variable(name.toUpperCase(Locale.ROOT)));
  }

  private static Proxy at(String address) throws IOException {
    Matcher parts = ADDRESS.matcher(address);
    if (parts.matches()) {
      boolean socks = parts.group(1) != null;
      int port = parts.group(3) != null ? Integer.parseInt(parts.group(3)) : socks ? 1080 : 80;
      if (port <= 0xFFFF) {
        return new Proxy(
            socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
            InetSocketAddress.createUnresolved(parts.group(2), port));
      }
    }
    throw new IOException(
        "the proxy " + address + " must be http://HOST:PORT or socks5://HOST:PORT");
  }

  /** Answers the proxy alone, and once: Java would offer a wrong password twenty times. */
  private static final class ProxyLogin extends Authenticator {
    private final PasswordAuthentication login;
    private boolean offered;

    ProxyLogin(PasswordAuthentication login) {
      this.login = login;
    }

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
      if (offered || getRequestorType() != RequestorType.PROXY) {
        return null;
      }
      offered = true;
      return login;
    }
  }
}
