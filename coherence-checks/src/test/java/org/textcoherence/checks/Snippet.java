package org.textcoherence.checks;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A Java block of a Markdown page as a source file whose line numbers are the page's. A block is
 * statements or whole types, and has only the imports that it shows.
 */
final class Snippet extends SimpleJavaFileObject {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *\n(.*?)^ *```");
  private static final Pattern LEADING_IMPORTS = Pattern.compile("(?:\\s*import [^;]+;)*");

  private final String source;
  private final Optional<String> program;

  private Snippet(int line, String source, Optional<String> program) {
    super(URI.create("snippet:/Line" + line + ".java"), Kind.SOURCE);
    this.program = program;
    this.source = "\n".repeat(line - 1) + source;
  }

  static List<Snippet> allIn(String markdown) throws IOException {
    return allIn(markdown, "");
  }

  /** Puts imports before each block that names no package. */
  static List<Snippet> allIn(String markdown, String imports) throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    Matcher block = BLOCK.matcher(markdown);
    while (block.find()) {
      snippets.add(of(lineAt(markdown, block.start(1)), imports, block.group(1)));
    }
    return snippets;
  }

  /** Returns the number of the line that starts at an offset. */
  static int lineAt(String markdown, int offset) {
    return (int) markdown.substring(0, offset).lines().count() + 1;
  }

  /** Returns the class that holds the statements which start at a line. */
  static String programAt(int line) {
    return "Line" + line;
  }

  /** Compiles blocks together, so that one can use a type of another, and returns the errors. */
  static List<String> compile(List<Snippet> snippets, Path classes) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    if (!snippets.isEmpty()) {
      compiler(snippets, found, "-d", classes.toString()).call();
    }
    return found.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(error -> "line " + error.getLineNumber() + ": " + error.getMessage(Locale.ROOT))
        .toList();
  }

  /** Returns the class whose {@code run()} holds the block, if that is statements. */
  Optional<String> program() {
    return program;
  }

  private static Snippet of(int line, String imports, String code) throws IOException {
    if (code.startsWith("package ")) {
      return new Snippet(line, code, Optional.empty());
    }
    Snippet types = new Snippet(line, imports + code, Optional.empty());
    DiagnosticCollector<JavaFileObject> syntaxErrors = new DiagnosticCollector<>();
    compiler(List.of(types), syntaxErrors).parse();
    if (syntaxErrors.getDiagnostics().isEmpty()) {
      return types;
    }
    String method = "class " + programAt(line) + " { static void run() throws Exception {";
    return new Snippet(
        line,
        imports + LEADING_IMPORTS.matcher(code).replaceFirst("$0" + method) + "}}",
        Optional.of(programAt(line)));
  }

  private static JavacTask compiler(
      List<Snippet> files, DiagnosticCollector<JavaFileObject> found, String... more) {
    List<String> options = new ArrayList<>(List.of(more));
    options.addAll(
        List.of("--release", "17", "-proc:none", "-cp", System.getProperty("java.class.path")));
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, files);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return source;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}
