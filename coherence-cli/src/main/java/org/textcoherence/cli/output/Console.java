package org.textcoherence.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Locale;
import java.util.Set;

/** The standard streams. Both outputs are UTF-8 with "\n", whatever the locale and the system. */
public final class Console {
  private final InputStream in;
  private final OutputStream bytesOut;
  private final Writer out;
  private final PrintWriter err;
  private final Set<Channel> terminals;
  private int barLength;

  /** Takes the streams, and which of them are terminals. */
  public Console(InputStream in, OutputStream out, OutputStream err, Set<Channel> terminals) {
    this.in = in;
    this.bytesOut = new BufferedOutputStream(out);
    this.out = new BufferedWriter(new OutputStreamWriter(bytesOut, utf8()));
    this.err = new PrintWriter(new OutputStreamWriter(err, utf8()));
    this.terminals = Set.copyOf(terminals);
  }

  /** Returns standard input. */
  public InputStream in() {
    return in;
  }

  /** Returns standard output, which is for results alone. */
  public Writer out() {
    return out;
  }

  /**
   * Returns standard output for a command that prints only bytes. Flushing the other flushes it.
   */
  public OutputStream bytesOut() {
    return bytesOut;
  }

  /** Returns standard error. */
  public PrintWriter err() {
    return err;
  }

  /** Returns whether a person is at the other end of a stream. */
  public boolean isTerminal(Channel channel) {
    return terminals.contains(channel);
  }

  /** Prints a formatted line of results. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  public void printLine(String format, Object... values) throws IOException {
    out.append(String.format(Locale.ROOT, format, values).stripTrailing()).append('\n');
  }

  /** Prints a message on standard error, in the place of any progress bar. */
  public synchronized void say(String message) {
    drawBar("");
    err.append("coherence: ").append(Printable.oneLine(message)).append('\n').flush();
  }

  /** Replaces the progress bar, or with "" removes it. */
  synchronized void drawBar(String bar) {
    if (barLength > 0 || !bar.isEmpty()) {
      err.append('\r').append(Strings.padEnd(bar, barLength, ' ')).append('\r').flush();
    }
    barLength = bar.length();
  }

  /** Half a surrogate pair must not pass for a question mark. */
  private static CharsetEncoder utf8() {
    return UTF_8
        .newEncoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .replaceWith("\uFFFD".getBytes(UTF_8));
  }

  /** The three standard streams. */
  public enum Channel {
    IN,
    OUT,
    ERR
  }
}
