package org.textcoherence.analysis.features.discourse;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.Pronoun;

/** Whether pronouns have something to refer to, and whether a sentence keeps the last one's. */
final class PronounFeatures extends ProseExtractor {
  private enum Person {
    HE,
    SHE,
    IT,
    THEY,
    I,
    WE,
    YOU,
    THIS
  }

  private static final List<String> PERSONS = Schema.labels(Person.values());

  private final Schema schema = new Schema("pronouns");
  private final FeatureTable antecedent =
      schema.table(
          "antecedent", PERSONS, Schema.labels(Givenness.values()), List.of("early", "late"));
  private final FeatureTable dangling = schema.table("dangling", PERSONS);
  private final FeatureTable continued =
      schema.table(
          "continued", PERSONS, List.of("opening", "new", "previous", "two-back", "older"));

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Layout layout = new Layout(document);
    for (Entity entity : analysis.entities()) {
      boolean named = entity.mentions().stream().anyMatch(m -> personOf(document.head(m)) == null);
      Mention before = null;
      for (Mention mention : entity.mentions()) {
        Person person = personOf(document.head(mention));
        if (person != null) {
          counts[dangling.cell(person)] += before == null && !named ? 1 : 0;
          int late = mention.head() < 4 ? 0 : 1;
          counts[antecedent.cell(person, layout.givenness(mention, before), late)]++;
        }
        before = mention;
      }
    }
    Map<Person, Integer> lastUse = new EnumMap<>(Person.class);
    for (int s = 0; s < document.size(); s++) {
      for (Token token : document.sentence(s).tokens()) {
        Person person = personOf(token);
        if (person != null) {
          Integer last = lastUse.put(person, s);
          if (last == null || last < s) {
            int history = last == null ? Math.min(s, 1) : 1 + Math.min(3, s - last);
            counts[continued.cell(person, history)]++;
          }
        }
      }
    }
    return schema.vector(counts, document.size());
  }

  private static @Nullable Person personOf(Token token) {
    if (!Pronoun.fitsTag(token)) {
      return null;
    }
    Pronoun pronoun = Pronoun.of(token.lowerForm());
    return switch (token.lowerForm()) {
      case "this", "these", "those" -> Person.THIS;
      // The released features do not count it.
      case "yourselves" -> null;
      default -> pronoun == null ? null : Person.valueOf(pronoun.name());
    };
  }
}
