package org.textcoherence.bench.coreference;

import java.util.List;
import org.textcoherence.analysis.coreference.NounIdentityProvider;
import org.textcoherence.analysis.coreference.RulesProvider;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.corenlp.CoreNlpResolverProvider;
import org.textcoherence.opennlp.OpenNlpParserProvider;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.Parser;

/** Prints B³ of the resolvers on GUM's development documents. Argument: {@code DATA}. */
public final class CompareResolvers {
  private CompareResolvers() {}

  public static void main(String[] arguments) {
    List<Document> gold = DataFolder.fromArguments(arguments).treebank("gum-dev");
    List<Document> parsed = parsed(gold);
    CoreferenceResolver none = new NounIdentityProvider().create(Settings.none());
    CoreferenceResolver rules = new RulesProvider().create(Settings.none());
    Table.header("Resolver", "Input", "Precision", "Recall", "F1");
    row("`none`", "Default parser", accuracy(none, parsed, gold));
    row("`rules`", "Default parser", accuracy(rules, parsed, gold));
    row("`none`", "Gold trees", accuracy(none, gold, gold));
    row("`rules`", "Gold trees", accuracy(rules, gold, gold));
    row("`corenlp`", "Gold tokens", accuracy(coreNlp(), gold, gold));
  }

  /** Returns CoreNLP's resolver with its own chains alone. */
  static CoreferenceResolver coreNlp() {
    return new CoreNlpResolverProvider().create(Settings.of("corenlp.nouns", false));
  }

  /** Returns what the default parser makes of the text of each sentence. */
  static List<Document> parsed(List<Document> gold) {
    Parser parser = new OpenNlpParserProvider().create(Settings.none());
    return gold.stream()
        .map(document -> parser.parse(document.sentences().stream().map(Sentence::text).toList()))
        .toList();
  }

  static BCubed accuracy(
      CoreferenceResolver resolver, List<Document> documents, List<Document> gold) {
    BCubed scores = new BCubed();
    for (int i = 0; i < gold.size(); i++) {
      new GoldChains(gold.get(i))
          .score(documents.get(i), resolver.resolve(documents.get(i)), scores);
    }
    return scores;
  }

  private static void row(String resolver, String input, BCubed scores) {
    Table.row(
        resolver,
        input,
        Table.number(scores.precision(), 1),
        Table.number(scores.recall(), 1),
        Table.number(scores.f1(), 1));
  }
}
