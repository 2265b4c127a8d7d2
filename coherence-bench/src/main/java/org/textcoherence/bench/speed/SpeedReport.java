package org.textcoherence.bench.speed;

import java.io.IOException;
import org.openjdk.jmh.runner.RunnerException;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.tables.Table;

/** Prints the table of docs/speed.md. Run it on a machine that is otherwise idle. */
public final class SpeedReport {
  private SpeedReport() {}

  /** Takes the data folder and, to compare with spaCy, a Python that has its small model. */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    DataFolder data = DataFolder.fromArguments(args);
    Table.header("Measure", "This", "Against", "Ratio");
    double ours = TextToScore.tokensPerSecond("oneThread", data);
    compare(
        "Text to score against CoreNLP, tokens/s",
        0,
        ours,
        TextToScore.tokensPerSecond("coreNlp", data));
    if (args.length > 1) {
      compare(
          "Text to score against spaCy, tokens/s", 0, ours, Spacy.tokensPerSecond(data, args[1]));
    }
    Table.row("Bytes allocated per token", Table.number(Allocation.bytesPerToken(data), 0), "", "");
    Jars jars = Jars.of("coherence-core", "coherence-opennlp");
    ColdStart start = ColdStart.measure(jars.classPath());
    compare("Cold start against CoreNLP's load, s", 2, start.ourSeconds(), start.coreNlpSeconds());
    Growth growth = Growth.measure(data);
    String name = "4 million characters against 400,000, ";
    compare(name + "s", 2, growth.whole().seconds(), growth.tenth().seconds());
    compare(name + "MB held", 1, growth.whole().heldMegabytes(), growth.tenth().heldMegabytes());
    System.out.println(
        "\nCore, opennlp and their dependencies take "
            + Table.number(jars.megabytes(), 1)
            + " MB.");
  }

  private static void compare(String name, int decimals, double value, double against) {
    Table.row(
        name,
        Table.number(value, decimals),
        Table.number(against, decimals),
        Table.number(value / against, value < against ? 3 : 2));
  }
}
