package org.textcoherence.analysis.features.discourse;

import java.util.List;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Mention;

/** How entities are introduced and taken up again: each mention's wording against its history. */
final class MentionFeatures extends ProseExtractor {
  private static final List<String> GIVENNESS = Schema.labels(Givenness.values());
  private static final List<String> FORMS = Schema.labels(MentionForm.values());
  private static final List<String> ROLES = List.of("S", "O", "X");

  private final Schema schema = new Schema("mentions");
  private final FeatureTable byRole = schema.table("role", GIVENNESS, FORMS, ROLES);
  private final FeatureTable byDetail =
      schema.table("detail", GIVENNESS, FORMS, List.of("0", "1", "2+"));
  private final FeatureTable introduced =
      schema.table("introduced", GIVENNESS, FORMS, List.of("1", "2", "3+"));
  private final FeatureTable reworded = schema.table("reworded", FORMS, FORMS);
  private final FeatureTable resized =
      schema.table("resized", FORMS, List.of("shorter", "same", "longer"));
  private final FeatureTable recast = schema.table("recast", GIVENNESS, ROLES, ROLES);
  private final FeatureTable late = schema.table("late", FORMS, List.of("1", "2", "3+"));

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Layout layout = new Layout(document);
    List<Phrases> phrases = document.sentences().stream().map(Phrases::new).toList();
    for (int e = 0; e < analysis.entities().size(); e++) {
      int frequency = analysis.grid().columns().get(e).frequency();
      Mention before = null;
      for (Mention mention : analysis.entities().get(e).mentions()) {
        Givenness givenness = layout.givenness(mention, before);
        MentionForm form = phrases.get(mention.sentence()).form(mention.head());
        int detail = phrases.get(mention.sentence()).modifiers(mention.head());
        counts[byRole.cell(givenness, form, analysis.role(mention))]++;
        counts[byDetail.cell(givenness, form, Math.min(2, detail))]++;
        counts[late.cell(form, Math.min(3, frequency) - 1)] += layout.lateness(mention.sentence());
        if (givenness.isFirst()) {
          counts[introduced.cell(givenness, form, Math.min(3, frequency) - 1)]++;
        } else if (before != null && before.sentence() < mention.sentence()) {
          Phrases earlier = phrases.get(before.sentence());
          counts[reworded.cell(earlier.form(before.head()), form)]++;
          int growth = Integer.signum(detail - earlier.modifiers(before.head()));
          counts[resized.cell(form, growth + 1)]++;
          counts[recast.cell(givenness, analysis.role(before), analysis.role(mention))]++;
        }
        before = mention;
      }
    }
    return schema.vector(counts, document.size());
  }
}
