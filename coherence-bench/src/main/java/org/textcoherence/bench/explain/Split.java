package org.textcoherence.bench.explain;

import java.util.List;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.pipeline.Pipeline;

/** The prose that the flow's weights are fitted on, and the prose on which choices are made. */
enum Split {
  FITTING,
  DEVELOPMENT;

  private static final int OANC_STRIDE = 3;

  /** Parses the openings of this split's documents, one collection at a time. */
  List<Passages> read(DataFolder data, int sentences, Pipeline pipeline) {
    List<Prose> oanc =
        Prose.read(data, "oanc").stream().filter(each -> each.index() % OANC_STRIDE == 0).toList();
    return List.of(
        Passages.of("Wikinews", own(News.training(data)), sentences, pipeline),
        Passages.of("OneStop", own(Prose.read(data, "onestop")), sentences, pipeline),
        Passages.of("OANC", own(oanc), sentences, pipeline),
        Passages.of("Fiction", own(Prose.read(data, "fiction")), sentences, pipeline));
  }

  private List<Prose> own(List<Prose> all) {
    return all.stream().filter(each -> (each.index() % 4 == 0) == (this == DEVELOPMENT)).toList();
  }
}
