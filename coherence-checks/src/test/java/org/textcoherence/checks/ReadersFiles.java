package org.textcoherence.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The files that the manual takes its reader to have. */
record ReadersFiles(Path folder) {
  private static final Path PROSE = Fixtures.RESOURCES.resolve("release-2");

  /** The preset "general" refuses less prose. */
  private static final int ARTICLES = 100;

  private static final String SVMLIGHT_MODEL =
      "SVM-light Version V6.02\n0\n3\n1\n1\n1\nempty\n2\n2\n2\n0\n1 1:0.5 2:-0.5 #\n";

  void write(Path release) throws IOException {
    PathUtils.copyDirectory(release.resolve("samples"), folder.resolve("samples"));
    Files.copy(PROSE.resolve("prose.conllu"), folder.resolve("trees.conllu"));
    List<String> texts = Files.readAllLines(PROSE.resolve("prose.txt"));
    put(texts.get(0), "draft.txt", "report.txt");
    put(
        Files.readString(release.resolve("samples/newsletter.md")),
        "draft.md",
        "manual.md",
        "manuals/one.md");
    put(
        String.join("\n", texts),
        "corpus.txt",
        "reports.txt",
        "more-reports.txt",
        "one-document-a-line.txt");
    for (int i = 0; i < texts.size(); i++) {
      put(texts.get(i), (i % 3 == 0 ? "held-out/" : "reports/") + i + ".txt");
    }
    for (int i = 0; i < ARTICLES; i++) {
      String second = texts.get((i + 1 + i / texts.size()) % texts.size());
      put(texts.get(i % texts.size()) + "\n\n" + second, "articles/" + i + ".txt");
    }
    String records = texts.stream().map(ReadersFiles::record).collect(joining());
    put(records, "corpus.jsonl", "train.jsonl");
    for (String name : List.of("corpus.jsonl.zst", "web.jsonl.zst")) {
      Files.write(folder.resolve(name), Zstd.compress(records.getBytes(UTF_8)));
    }
    put(SVMLIGHT_MODEL, "svm_model", "model.txt");
  }

  private static String record(String text) {
    return "{\"text\": \"%1$s\", \"doc\": {\"body\": \"<p>%1$s</p>\"}}\n"
        .formatted(text.replace("\"", "\\\""));
  }

  private void put(String content, String... names) throws IOException {
    for (String name : names) {
      PathUtils.createParentDirectories(folder.resolve(name));
      Files.writeString(folder.resolve(name), content);
    }
  }
}
