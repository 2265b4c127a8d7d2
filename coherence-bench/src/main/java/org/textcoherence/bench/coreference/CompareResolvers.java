package org.textcoherence.bench.coreference;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.textcoherence.analysis.coreference.NounIdentityProvider;
import org.textcoherence.analysis.coreference.RulesProvider;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.coreference.GoldChains.Match;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corenlp.CoreNlpParserProvider;
import org.textcoherence.corenlp.CoreNlpResolverProvider;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.Parser;
import org.textcoherence.support.discovery.Plugin;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;

/** Prints B³ and speed of the resolvers on GUM. Arguments: {@code DATA [gum-dev|gum-train]}. */
public final class CompareResolvers {
  private static final long LEAST_NANOS = 500_000_000L;

  private final List<Document> gold;

  /** B³ with mentions matched by their heads, and by their spans. */
  record Accuracy(BCubed byHead, BCubed bySpan) {}

  CompareResolvers(DataFolder data, String set) throws IOException {
    gold = data.treebank(set);
  }

  public static void main(String[] arguments) throws IOException {
    String set = arguments.length > 1 ? arguments[1] : "gum-dev";
    new CompareResolvers(DataFolder.fromArguments(arguments), set).print();
  }

  /** Returns the B³ F1 of {@code rules} on the default parser's trees. */
  public static double ofRules(DataFolder data, String set) throws IOException {
    CompareResolvers treebank = new CompareResolvers(data, set);
    CoreferenceResolver rules = new RulesProvider().create(Settings.none());
    return treebank.accuracy(rules, treebank.parsedBy(defaultParser())).byHead().f1();
  }

  static Parser defaultParser() {
    Plugin<Parser> parser = Providers.discover().find(StageKind.PARSER, "opennlp");
    return parser.provider().create(parser.defaults());
  }

  /** Returns CoreNLP's resolver with its own chains alone. */
  static CoreferenceResolver coreNlp() {
    return new CoreNlpResolverProvider().create(Settings.of("corenlp.nouns", false));
  }

  List<Document> gold() {
    return gold;
  }

  /** Returns the documents as a parser sees them when it is given the text of each sentence. */
  List<Document> parsedBy(Parser parser) {
    return gold.stream()
        .map(document -> parser.parse(document.sentences().stream().map(Sentence::text).toList()))
        .toList();
  }

  Accuracy accuracy(CoreferenceResolver resolver, List<Document> documents) {
    Accuracy accuracy = new Accuracy(new BCubed(), new BCubed());
    for (int i = 0; i < gold.size(); i++) {
      GoldChains chains = new GoldChains(gold.get(i));
      List<Entity> found = resolver.resolve(documents.get(i));
      chains.score(documents.get(i), found, Match.HEAD, accuracy.byHead());
      chains.score(documents.get(i), found, Match.SPAN, accuracy.bySpan());
    }
    return accuracy;
  }

  private void print() {
    List<Document> parsed = parsedBy(defaultParser());
    CoreferenceResolver none = new NounIdentityProvider().create(Settings.none());
    CoreferenceResolver rules = new RulesProvider().create(Settings.none());
    System.out.println("| Resolver | Input | B³ P | B³ R | B³ F1 | F1, exact spans | µs a token |");
    System.out.println("|---|---|---|---|---|---|---|");
    row("`none` | default parser", none, parsed);
    double ours = row("`rules` | default parser", rules, parsed);
    row("`none` | gold trees", none, gold);
    row("`rules` | gold trees", rules, gold);
    Parser parser = new CoreNlpParserProvider().create(Settings.none());
    row("`rules` | CoreNLP's parser", rules, parsedBy(parser));
    double theirs = row("`corenlp` | gold tokens", coreNlp(), gold);
    double parsing = microsPerToken(() -> parsedBy(parser));
    System.out.printf(
        Locale.ROOT,
        "%n`rules` is %.0f times as fast as `corenlp`, or %.0f times without CoreNLP's parsing.%n",
        theirs / ours,
        (theirs - parsing) / ours);
  }

  private double row(String label, CoreferenceResolver resolver, List<Document> documents) {
    IdentityHashMap<Document, List<Entity>> found = new IdentityHashMap<>();
    double micros = microsPerToken(() -> documents.forEach(d -> found.put(d, resolver.resolve(d))));
    Accuracy accuracy =
        accuracy(document -> Objects.requireNonNull(found.get(document)), documents);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %.1f | %.1f | %.1f | %.2f |%n",
        label,
        accuracy.byHead().precision(),
        accuracy.byHead().recall(),
        accuracy.byHead().f1(),
        accuracy.bySpan().f1(),
        micros);
    return micros;
  }

  /** Times slow work by its one pass. Fast work is repeated, first to let it be compiled. */
  private double microsPerToken(Runnable pass) {
    long start = cpuNanos();
    pass.run();
    double nanos = cpuNanos() - start;
    for (int round = 0; round < 2 && nanos < LEAST_NANOS; round++) {
      nanos = nanosPerPass(pass);
    }
    int tokens = gold.stream().flatMap(d -> d.sentences().stream()).mapToInt(Sentence::size).sum();
    return nanos / tokens / 1000;
  }

  private static double nanosPerPass(Runnable pass) {
    long start = cpuNanos();
    int passes = 0;
    do {
      pass.run();
      passes++;
    } while (cpuNanos() - start < LEAST_NANOS);
    return (double) (cpuNanos() - start) / passes;
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
