package org.textcoherence.explain.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays out a page in headless Chromium, and asks it questions in JavaScript. */
record Chromium(Path folder, int width, boolean dark) {
  private static final String PROGRAM = System.getProperty("coherence.chromium", "chromium");
  private static final int TIMEOUT_SECONDS = 180;
  private static final Pattern ANSWER = Pattern.compile("@@([a-zA-Z]+)=([^@]*)@@");

  /** The page allows no script, so it is shown in a frame and inspected from outside. */
  private static final String INSPECTOR =
      """
      function inspect(frame) {
        const page = frame.contentDocument;
        const all = selector => [...page.querySelectorAll(selector)];
        const style = selector => getComputedStyle(page.querySelector(selector));
        const box = selector => page.querySelector(selector).getBoundingClientRect();
        document.body.textContent = Object.entries({%s})
            .map(([key, value]) => '@@' + key + '=' + encodeURIComponent(value) + '@@').join(' ');
      }""";

  /** Takes the entries of a JavaScript object, which may use page, all, style and box. */
  Map<String, String> ask(String page, String questions) throws IOException, InterruptedException {
    StringBuilder outer = new StringBuilder("<!DOCTYPE html><script>");
    outer.append(INSPECTOR.formatted(questions)).append("</script>");
    outer.append("<iframe onload='inspect(this)' height=800 width=" + width + " srcdoc=\"");
    outer.append(page.replace("&", "&amp;").replace("\"", "&quot;")).append("\"></iframe>");
    Path file = Files.writeString(Files.createTempFile(folder, "page", ".html"), outer);
    String dom = dump(file);
    return ANSWER
        .matcher(dom.substring(dom.indexOf("<body")))
        .results()
        .collect(
            Collectors.toMap(
                answer -> answer.group(1),
                answer -> URLDecoder.decode(answer.group(2), StandardCharsets.UTF_8)));
  }

  private String dump(Path file) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(PROGRAM));
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
            "--blink-settings=preferredColorScheme=" + (dark ? 0 : 1)));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.addAll(List.of("--dump-dom", file.toUri().toString()));
    Path dom = folder.resolve("dom.html");
    Path log = folder.resolve("chromium.log");
    Process process;
    try {
      process =
          new ProcessBuilder(command)
              .redirectOutput(dom.toFile())
              .redirectError(log.toFile())
              .start();
    } catch (IOException e) {
      throw new AssertionError("Install Chromium, or name it with -Dcoherence.chromium=FILE", e);
    }
    try {
      assertThat(process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)).as("Chromium ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.destroyForcibly();
    }
    return Files.readString(dom);
  }
}
