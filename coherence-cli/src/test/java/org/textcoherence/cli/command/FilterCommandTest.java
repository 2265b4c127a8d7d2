package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.cli.Main;

class FilterCommandTest {
  private static final List<String> TEXTS =
      List.of(
          "A potter loads the kiln with pots. The kiln heats them overnight. She unloads it at dawn.",
          "However, she denied it. Copper prices fell in Chile. Therefore whisk the eggs.");

  // Which text a model prefers is no concern of the filter's.
  private static final List<String> RANKED =
      TEXTS.stream().sorted(Comparator.comparing(FilterCommandTest::percentile)).toList();
  private static final String WORSE = RANKED.get(0);
  private static final String BETTER = RANKED.get(1);

  @TempDir Path folder;
  private Path rejected;

  private static double percentile(String text) {
    return Run.piping(text, "score --format jsonl").record().get("percentile").asDouble();
  }

  @BeforeEach
  void nameTheFile() {
    rejected = folder.resolve("rejected");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void keptAndRejectedRecordsTogetherAreTheInput(int seed) throws IOException {
    Random random = new Random(seed);
    boolean table = seed % 2 == 0;
    String header = table ? "id;text\r\n" : "";
    List<String> records = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      String text = List.of(BETTER, WORSE, "Zoë left.", "").get(random.nextInt(4));
      String record =
          table
              ? i + ";\"" + text.replace(". ", ".\r\n") + "\""
              : "{ \"id\":" + i + ", \"text\":\"" + text + "\"}";
      records.add(record + (i % 13 == 5 ? ";broken" : "") + (random.nextBoolean() ? "\n" : "\r\n"));
    }
    Run run =
        Run.piping(
            header + String.join("", records),
            "filter --min-percentile ? --undefined ? --threads ? --rejected ?",
            percentile(BETTER),
            seed > 4 ? "keep" : "reject",
            1 + seed % 3,
            rejected);

    run.failed(1, "3 of 40 documents failed");
    List<String> kept =
        records.stream().filter(record -> ("\n" + run.out()).contains("\n" + record)).toList();
    assertThat(kept)
        .isNotEmpty()
        .isEqualTo(
            records.stream()
                .filter(
                    record ->
                        !record.contains("broken") && !record.contains(WORSE.substring(0, 20)))
                .filter(record -> seed > 4 || record.contains(BETTER.substring(0, 20)))
                .toList());
    records.removeAll(kept);
    assertThat(run.out()).isEqualTo(header + String.join("", kept));
    assertThat(Files.readString(rejected)).isEqualTo(header + String.join("", records));
    assertThat(run.err()).contains("kept " + kept.size() + " of 40 documents", "90-100", "#");
  }

  @Test
  void wholeFilesGiveTheirPathsAndUndefinedScoresGoWhereTheyAreTold() throws IOException {
    Path better = Files.writeString(folder.resolve("a.txt"), BETTER);
    Path worse = Files.writeString(folder.resolve("b c.md"), WORSE);
    Path single = Files.writeString(folder.resolve("d.html"), "<p>One sentence.");
    String line =
        "filter --min-percentile " + percentile(BETTER) + " --force --rejected ? ? --undefined ?";

    assertThat(Run.of(line, rejected, folder, "reject").done().lines())
        .containsExactly("" + better);
    assertThat(Files.readAllLines(rejected)).containsExactly("" + worse, "" + single);
    assertThat(Run.of(line, rejected, folder, "keep").done().lines())
        .containsExactly("" + better, "" + single);
  }

  @Test
  void theRejectedFileIsNeverAnInputNorAnyFileWithContent() throws IOException {
    Path corpus = Files.copy(Path.of(Run.DRAFTS), folder.resolve("in.jsonl"));
    Files.copy(corpus, rejected);
    String line = "filter --min-percentile 10 --rejected ? ?";

    Run.of(line + " --force", corpus, corpus).failed(2, "also an input");
    Run.of(line, corpus, folder).failed(2, "also an input");
    for (String input : List.of(Run.DRAFTS, Run.RATED, Run.HEAT_PUMP)) {
      Run.of(line, rejected, input).failed(2, "exists and is not", "--force");
    }
    assertThat(corpus).hasSameBinaryContentAs(Path.of(Run.DRAFTS));
    Run.of(line + " --force", rejected, folder.resolve("typo.jsonl")).failed(1, "no such file");
    assertThat(rejected).hasSameBinaryContentAs(corpus);
    Run.of("filter --min-percentile 101 ?", corpus).failed(2, "0 to 100");
  }

  @Test
  void onlyWhatWasWrittenIsCounted() {
    String array = Run.json("[{'text':''},", "{'text':'x' y},", "{'text':''}]");
    Run.piping(array, "filter --min-percentile 10 --rejected ?", rejected)
        .failed(1, "is in neither output", "kept 0 of 1 document, rejected 1");
    assertThat(rejected).hasContent(Run.json("{'text':''}"));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It ends a process without a signal")
  @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aPipeIsAnsweredAtOnceAndASignalLeavesBothOutputsWhole() throws Exception {
    Path packed = folder.resolve("rest.jsonl.gz");
    String bad = Run.json("{'text':''}");
    String good = Run.json("{'text':'" + BETTER + "'}");
    Process filter =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "filter",
                "--min-percentile=0",
                "--rejected=" + packed)
            .start();
    try {
      for (int round = 0; round < 2; round++) {
        filter.outputWriter(UTF_8).append(bad + "\n" + good + "\n").flush();
        assertThat(filter.inputReader(UTF_8).readLine()).isEqualTo(good);
      }
      filter.toHandle().destroy();
      assertThat(filter.errorReader(UTF_8).lines()).anyMatch(line -> line.contains("kept 2 of 4"));
    } finally {
      filter.destroyForcibly();
    }
    try (InputStream in = new GZIPInputStream(Files.newInputStream(packed))) {
      assertThat(in).hasContent(bad + "\n" + bad + "\n");
    }
  }

  @Test
  void aGzippedRejectedFileCanBeReadAndReplaced() {
    Path packed = folder.resolve("rest.csv.gz");
    for (int run = 0; run < 2; run++) {
      assertThat(
              Run.of("filter --min-percentile 100 --force --rejected ? ?", packed, Run.RATED)
                  .done())
          .hasLineCount(1);
    }
    assertThat(Run.of("score ?", packed).done()).isEqualTo(Run.of("score ?", Run.RATED).done());
  }
}
