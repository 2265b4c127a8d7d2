package org.textcoherence.analysis.features.discourse;

import java.util.List;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.discourse.MainClause.Tense;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;

/** How the main clause changes from one sentence to the next: its tense, subject and size. */
final class TenseFeatures extends ProseExtractor {
  private static final List<String> TENSES = Schema.labels(Tense.values());
  private static final List<String> FORMS = Schema.labels(MentionForm.values());
  private static final List<String> PLACES = Schema.labels(Place.values());

  private final Schema schema = new Schema("tense");
  private final FeatureTable tense = schema.table("at", PLACES, TENSES);
  private final FeatureTable tenses = schema.table("shift", TENSES, TENSES);
  private final FeatureTable subject = schema.table("subject", PLACES, FORMS);
  private final FeatureTable subjects = schema.table("subjects", FORMS, FORMS);
  private final FeatureTable sameSubject = schema.table("same-subject", FORMS);
  private final FeatureTable lateTense = schema.table("late", TENSES);
  private final FeatureTable lateSubject = schema.table("late-subject", FORMS);
  private final FeatureTable lateSize = schema.table("late-size");
  private final FeatureTable sameVerb = schema.table("same-verb");
  private final Curve size = new Curve(schema, "relative-size", PLACES, 0.25, 0.6, 1, 1.5, 2.5);
  private final Curve growth = new Curve(schema, "growth", -0.6, -0.25, 0, 0.25, 0.6);

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Layout layout = new Layout(document);
    double meanSize =
        1 + document.sentences().stream().mapToInt(Sentence::size).average().orElse(0);
    MainClause last = null;
    for (int s = 0; s < document.size(); s++) {
      MainClause clause = MainClause.of(document.sentence(s));
      double tokens = 1.0 + document.sentence(s).size();
      counts[tense.cell(layout.place(s), clause.tense())]++;
      counts[subject.cell(layout.place(s), clause.subject())]++;
      size.add(counts, layout.place(s), tokens / meanSize);
      counts[lateTense.cell(clause.tense())] += layout.lateness(s);
      counts[lateSubject.cell(clause.subject())] += layout.lateness(s);
      counts[lateSize.cell()] += layout.lateness(s) * Math.min(2, tokens / meanSize);
      if (last != null) {
        counts[tenses.cell(last.tense(), clause.tense())]++;
        counts[subjects.cell(last.subject(), clause.subject())]++;
        if (last.subjectLemma().equals(clause.subjectLemma())) {
          counts[sameSubject.cell(clause.subject())]++;
        }
        counts[sameVerb.cell()] += last.verbLemma().equals(clause.verbLemma()) ? 1 : 0;
        double before = 1.0 + document.sentence(s - 1).size();
        growth.add(counts, (tokens - before) / (tokens + before));
      }
      last = clause;
    }
    return schema.vector(counts, document.size());
  }
}
