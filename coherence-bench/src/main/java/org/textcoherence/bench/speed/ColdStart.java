package org.textcoherence.bench.speed;

import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.io.IOException;
import java.util.Arrays;
import java.util.Properties;
import org.textcoherence.Coherence;

/** The time from starting a JVM to a first score, and to CoreNLP's having loaded. */
record ColdStart(double ourSeconds, double coreNlpSeconds) {
  private static final int RUNS = 5;

  /** Returns the medians of runs that take turns. Ours has only the jars that a user would. */
  static ColdStart measure(String ourClassPath) throws IOException, InterruptedException {
    double[] ours = new double[RUNS];
    double[] theirs = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      ours[run] = seconds(ourClassPath, Ours.class);
      theirs[run] = seconds(Programs.CLASS_PATH, CoreNlp.class);
    }
    Arrays.sort(ours);
    Arrays.sort(theirs);
    return new ColdStart(ours[RUNS / 2], theirs[RUNS / 2]);
  }

  private static double seconds(String classPath, Class<?> program)
      throws IOException, InterruptedException {
    long start = System.currentTimeMillis();
    return (Long.parseLong(Programs.java(classPath, program).strip()) - start) / 1000.0;
  }

  /** Scores a text, and prints the time of day. */
  static final class Ours {
    private Ours() {}

    public static void main(String[] args) {
      String text = "The ferry left the harbour at dawn. Its captain expected fog by noon.";
      if (Coherence.create().score(text).isDefined()) {
        System.out.println(System.currentTimeMillis());
      }
    }
  }

  /** Loads CoreNLP, and prints the time of day. */
  static final class CoreNlp {
    private CoreNlp() {}

    public static void main(String[] args) {
      load();
      System.out.println(System.currentTimeMillis());
    }

    static StanfordCoreNLP load() {
      Properties properties = new Properties();
      properties.setProperty("annotators", "tokenize,pos,lemma,depparse");
      return new StanfordCoreNLP(properties);
    }
  }
}
