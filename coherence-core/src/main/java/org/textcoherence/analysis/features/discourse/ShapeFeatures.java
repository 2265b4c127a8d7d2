package org.textcoherence.analysis.features.discourse;

import com.google.common.collect.ImmutableSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.discourse.MainClause.Tense;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** The marks that cutting and pasting leaves on sentences, as in extracted summaries. */
final class ShapeFeatures extends ProseExtractor {
  private enum Flaw {
    NO_SUBJECT,
    NO_FINITE_VERB,
    NO_ARTICLE,
    LOWER_CASE_START,
    MARK_AT_START,
    LABEL,
    ODD_QUOTES,
    LOOSE_CLAUSE,
    SPEAKER
  }

  private static final List<String> PLACES = List.of("first", "later");
  private static final Set<String> QUOTES = ImmutableSet.of("\"", "“", "”", "`", "``", "'", "''");

  private final Schema schema = new Schema("shape");
  private final FeatureTable flaw = schema.table("flaw", Schema.labels(Flaw.values()), PLACES);
  private final FeatureTable anyFlaw = schema.table("flawed");
  private final Curve size = new Curve(schema, "tokens", PLACES, 6, 12, 20, 30, 50);
  private final Curve restated = new Curve(schema, "restated", 0, 1, 3, 8);

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Set<List<String>> said = new HashSet<>();
    for (int s = 0; s < document.size(); s++) {
      Sentence sentence = document.sentence(s);
      int place = Math.min(s, 1);
      Set<Flaw> flaws = flaws(sentence);
      flaws.forEach(each -> counts[flaw.cell(each, place)]++);
      counts[anyFlaw.cell()] += flaws.isEmpty() ? 0 : 1;
      size.add(counts, place, sentence.size());
      restated.add(counts, restatedLinks(sentence, said));
    }
    return schema.vector(counts, document.size());
  }

  private static Set<Flaw> flaws(Sentence sentence) {
    Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
    MainClause clause = MainClause.of(sentence);
    mark(flaws, Flaw.NO_SUBJECT, clause.subject() == MentionForm.NONE);
    mark(flaws, Flaw.NO_FINITE_VERB, clause.tense() == Tense.NONE);
    mark(flaws, Flaw.NO_ARTICLE, clause.subject() == MentionForm.BARE);
    int quotes = 0;
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      quotes += QUOTES.contains(token.form()) ? 1 : 0;
      mark(flaws, Flaw.LOWER_CASE_START, i == 0 && Character.isLowerCase(token.form().charAt(0)));
      mark(flaws, Flaw.MARK_AT_START, i == 0 && !isWord(token));
      mark(flaws, Flaw.LABEL, i < 5 && token.form().equals(":"));
      mark(flaws, Flaw.LOOSE_CLAUSE, token.hasRelation("parataxis"));
      mark(flaws, Flaw.SPEAKER, token.lowerForm().equals("i") || token.lowerForm().equals("we"));
    }
    mark(flaws, Flaw.ODD_QUOTES, quotes % 2 == 1);
    return flaws;
  }

  private static void mark(Set<Flaw> flaws, Flaw flaw, boolean present) {
    if (present) {
      flaws.add(flaw);
    }
  }

  /** Counts the links between two content words that the text has made before. */
  private static int restatedLinks(Sentence sentence, Set<List<String>> said) {
    int restated = 0;
    for (Token token : sentence.tokens()) {
      if (isContent(token) && token.head() != Token.ROOT) {
        restated +=
            said.add(List.of(token.lowerLemma(), sentence.token(token.head()).lowerLemma()))
                ? 0
                : 1;
      }
    }
    return restated;
  }
}
