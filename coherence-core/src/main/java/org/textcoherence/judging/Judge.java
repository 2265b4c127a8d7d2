package org.textcoherence.judging;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Scorer;
import org.textcoherence.judging.checks.Checks;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.Reading;
import org.textcoherence.text.Text;

/** A model with its stages loaded, which makes judgements. Most callers want {@code Coherence}. */
public final class Judge implements AutoCloseable {
  final Model model;
  final Pipeline pipeline;
  final Checks checks;
  final Scorer scorer;
  private final @Nullable Ranker ranker;

  /** Takes over the pipeline, and switches off the checks for some kinds of problem. */
  public Judge(Model model, Pipeline pipeline, Set<String> switchedOff) {
    this.model = model;
    this.pipeline = pipeline;
    Ranker loaded = null;
    try {
      checks = Checks.of(pipeline.checks(EnumSet.allOf(Layer.class)), switchedOff);
      loaded = model.scorer().isPresent() ? null : pipeline.ranker();
      scorer = loaded == null ? model.scorer().orElseThrow() : model.restore(loaded);
    } catch (RuntimeException e) {
      close(pipeline, loaded);
      throw e;
    }
    ranker = loaded;
  }

  /** Returns a judgement of each text. They are parsed and prepared together, when one needs it. */
  public List<Judgement> judge(List<Text> texts) {

    List<Supplier<Analysis>> analyses =
        texts.stream()
            .<Supplier<Analysis>>map(text -> Suppliers.memoize(() -> pipeline.analyze(text)))
            .toList();
    Supplier<Map<Analysis, Reading>> together =
        Suppliers.memoize(() -> texts.size() > 1 ? prepareTogether(analyses) : Map.of());
    return Streams.zip(
            texts.stream(),
            analyses.stream(),
            (text, analysis) ->
                new Judgement(
                    this,
                    text,
                    analysis,
                    () ->
                        Objects.requireNonNullElseGet(
                            together.get().get(analysis.get()), () -> prepare(analysis.get()))))
        .toList();
  }

  /** Returns the judgement of a text that the pipeline has analysed. */
  public Judgement judge(Analysis analysis) {
    return new Judgement(
        this, Text.of(analysis.document()), () -> analysis, () -> prepare(analysis));
  }

  private Reading prepare(Analysis analysis) {
    return pipeline.prepare(List.of(analysis)).get(0);
  }

  private Map<Analysis, Reading> prepareTogether(List<Supplier<Analysis>> analyses) {
    List<Analysis> fit = new ArrayList<>();
    for (Supplier<Analysis> each : analyses) {
      try {
        if (pipeline.whyUndefined(each.get()).isEmpty()) {
          fit.add(each.get());
        }
      } catch (InvalidInputException ignored) {
        // It fails by itself, when its own judgement is asked.
      }
    }
    Iterator<Reading> readings = pipeline.prepare(fit).iterator();
    return Maps.toMap(fit, unused -> readings.next());
  }

  @Override
  public void close() {
    close(pipeline, ranker);
  }

  private static void close(Pipeline pipeline, @Nullable Ranker ranker) {
    try (ranker) {
      pipeline.close();
    }
  }
}
