package org.textcoherence.bench.speed;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import org.textcoherence.bench.data.DataFolder;

/** Prints the tables of docs/speed.md. Run it on a machine that is otherwise idle. */
public final class SpeedReport {
  private SpeedReport() {}

  /** Takes the data folder and, to compare with spaCy, a Python that has its small model. */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    DataFolder data = DataFolder.fromArguments(args);
    System.err.println("1/5 Jars");
    Jars parser = Jars.of("coherence-opennlp");
    Jars both = Jars.of("coherence-core", "coherence-opennlp");
    System.err.println("2/5 Cold start");
    ColdStart start = ColdStart.measure(both.classPath());
    System.err.println("3/5 Text to score");
    Map<String, Rate> totals = Rate.measure(TextToScore.class, data);
    System.err.println("4/5 Stages");
    Map<String, Rate> stages = Rate.measure(StageSpeed.class, data);
    System.err.println("5/5 Growth");
    Growth growth = Growth.measure(data);

    System.out.println("| Measure | This | Against | Ratio |\n|---|--:|--:|--:|");
    double one = requireNonNull(totals.get("oneThread")).tokensPerSecond();
    double coreNlp = requireNonNull(totals.get("coreNlp")).tokensPerSecond();
    compare("Text to score against CoreNLP, tokens/s", "%,.0f", one, coreNlp);
    if (args.length > 1) {
      compare(
          "Text to score against spaCy, tokens/s",
          "%,.0f",
          one,
          Spacy.tokensPerSecond(data, args[1]));
    }
    compare(
        "Cold start against CoreNLP's load, s", "%.2f", start.ourSeconds(), start.coreNlpSeconds());
    printGrowth(growth.whole(), growth.tenth());

    System.out.println("\n| Benchmark | Tokens/s | Deviation | Bytes allocated per token |");
    System.out.println("|---|--:|--:|--:|");
    stages.forEach(SpeedReport::printRate);
    totals.forEach(SpeedReport::printRate);

    System.out.println("\n| Modules, with all their dependencies | MB |\n|---|--:|");
    System.out.printf(Locale.ROOT, "| `coherence-opennlp` | %.1f |%n", parser.megabytes());
    System.out.printf(Locale.ROOT, "| The same and `coherence-core` | %.1f |%n", both.megabytes());
    System.out.printf(
        Locale.ROOT,
        "%nJava %s on %s, %d cores.%n",
        System.getProperty("java.version"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
  }

  private static void printGrowth(Growth.Cost whole, Growth.Cost tenth) {
    String name = "4 million characters against 400,000, ";
    compare(name + "s", "%.2f", whole.seconds(), tenth.seconds());
    compare(name + "MB held", "%.1f", whole.heldMegabytes(), tenth.heldMegabytes());
    compare(name + "MB allocated", "%,.0f", whole.allocatedMegabytes(), tenth.allocatedMegabytes());
  }

  private static void compare(String name, String format, double value, double against) {
    String row = "| %s | " + format + " | " + format + " | %.2f |%n";
    System.out.printf(Locale.ROOT, row, name, value, against, value / against);
  }

  private static void printRate(String name, Rate rate) {
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %,.0f | %.0f%% | %,.0f |%n",
        name,
        rate.tokensPerSecond(),
        100 * rate.deviation() / rate.tokensPerSecond(),
        rate.bytesPerToken());
  }
}
