package org.textcoherence.neural.internal.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.PasswordAuthentication;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server as a variable names it: an address that may be printed, and the login that it held. */
record Server(String address, Optional<PasswordAuthentication> login) {
  /** Not {@code URI}, which refuses a password with a bare @, # or /, and quotes it as it does. */
  private static final Pattern WITH_LOGIN =
      Pattern.compile("(?s)(.*?://)?+([^:/]*)(?::(?!\\d+/)(.*))?@(.*)");

  static Server parse(String value) {
    String whole = value.replaceFirst("/+$", "");
    Matcher parts = WITH_LOGIN.matcher(whole);
    if (!parts.matches()) {
      return new Server(whole, Optional.empty());
    }
    char[] password = decoded(requireNonNullElse(parts.group(3), "")).toCharArray();
    return new Server(
        requireNonNullElse(parts.group(1), "") + parts.group(4),
        Optional.of(new PasswordAuthentication(decoded(parts.group(2)), password)));
  }

  Optional<String> basicAuthorization() {
    return login
        .map(known -> known.getUserName() + ":" + new String(known.getPassword()))
        .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
  }

  /** A plus, and a percent sign that starts no escape, stand for themselves. */
  private static String decoded(String part) {
    return URLDecoder.decode(
        part.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
