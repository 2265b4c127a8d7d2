package org.textcoherence.analysis.features.grid;

import java.util.Arrays;
import org.textcoherence.analysis.features.NamedProvider;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Role;

/**
 * The extractor {@code centering}: the grid's role transitions, pooled into the few kinds that
 * centering theory tells apart (Grosz, Joshi and Weinstein 1995), so that they hold in any genre.
 */
public final class CenteringFeatures extends BareGridExtractor {
  /** An entity links two sentences up to this far apart. */
  private static final int REACH = 8;

  /** A sentence with so many entities, none of them linked, counts fully as isolated. */
  private static final double AMPLE_ENTITIES = 4;

  @Override
  public FeatureVector extract(Analysis analysis) {
    return locate(analysis).features();
  }

  @Override
  public Evidence locate(Analysis analysis) {
    Row[] rows = rows(analysis.grid());
    Document document = analysis.document();
    Evidence.Builder evidence = Evidence.builder();
    RmsLoss isolated = new RmsLoss();
    // A blank sentence is no row.
    int size = (int) Arrays.stream(rows).filter(row -> row.entities > 0).count();
    for (int i = 0; i < rows.length; i++) {
      Row row = rows[i];
      Placement placement = document.size() == 0 ? Placement.PROSE : document.placement(i);
      if (i > 0) {
        Location step = Location.ofTransition(i);
        double share = 1.0 / Math.max(1, size - 1);
        evidence.add(step, "centering:continue", row.keepsSubject ? share : 0);
        evidence.add(step, "centering:shift", row.promotes && !row.keepsSubject ? share : 0);
        evidence.add(step, "centering:retain", saturated(row.kept) * share);
        evidence.add(
            step, "centering:new-subject", row.newSubject && !placement.startsAfresh() ? share : 0);
      }
      evidence.add(
          Location.ofSentence(i), "centering:linked", saturated(row.linked) / Math.max(1, size));
      if (row.linked == 0 && rows.length > 1 && !placement.startsAfresh() && !placement.inList()) {
        isolated.add(Location.ofSentence(i), Math.min(1, row.entities / AMPLE_ENTITIES), null);
      }
    }
    isolated.addTo(evidence, "centering:isolated", rows.length);
    return evidence.build();
  }

  /** Each further entity counts half, so that stuffing earns little. */
  private static double saturated(int entities) {
    return 1 - Math.scalb(1.0, -entities);
  }

  private static Row[] rows(EntityGrid grid) {
    Row[] rows = new Row[grid.sentenceCount()];
    Arrays.setAll(rows, unused -> new Row());
    for (Column column : grid.columns()) {
      for (int n = 0; n < column.frequency(); n++) {
        int at = column.nthSentence(n);
        int back = n > 0 ? at - column.nthSentence(n - 1) : Integer.MAX_VALUE;
        int ahead = n + 1 < column.frequency() ? column.nthSentence(n + 1) - at : Integer.MAX_VALUE;
        boolean subject = column.nthRole(n) == Role.SUBJECT;
        Row row = rows[at];
        row.entities++;
        row.linked += Math.min(back, ahead) <= REACH ? 1 : 0;
        row.kept += back == 1 ? 1 : 0;
        row.keepsSubject |= subject && back == 1 && column.nthRole(n - 1) == Role.SUBJECT;
        row.promotes |= subject && back == 1;
        row.newSubject |= subject && n == 0;
      }
    }
    return rows;
  }

  private static final class Row {
    int entities;
    int linked;
    int kept;
    boolean keepsSubject;
    boolean promotes;
    boolean newSubject;
  }

  /** Provides {@code centering}. */
  public static final class Provider extends NamedProvider {
    public Provider() {
      super(
          "centering",
          "How entities keep or change their roles from sentence to sentence",
          settings -> new CenteringFeatures());
    }
  }
}
