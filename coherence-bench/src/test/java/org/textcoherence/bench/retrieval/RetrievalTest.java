package org.textcoherence.bench.retrieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.retrieval.Questions.Question;
import org.textcoherence.bench.retrieval.RetrievalTable.Run;

class RetrievalTest {
  @Test
  void recallCountsTheAnswerWithinTheBudgetOfTheBestChunks() {
    String owls = "Owls".repeat(500);
    String bread = "Yeast".repeat(400);
    String text = owls + "\n\n" + bread;
    BitSet answer = new BitSet();
    answer.set(900, 1100);
    Questions questions =
        new Questions(
            "set", text, List.of(new Question("owlsow", answer), new Question("yeasty", answer)));

    assertThat(questions.recall(List.of(owls, bread), new Bm25())).isEqualTo((1 + 0.5) / 2);
  }

  @Test
  @Tag("data")
  void ourChunksBeatTheRecursiveSplitterAndAreNotSmall() {
    List<Questions> documents = Questions.read(DataFolder.fromProperty());
    Run ours = Run.of(Splitter.of(Coherence.create()), documents);
    Run rival = Run.of(Splitter.langChain4j(), documents);

    assertThat(
            Recall.mean(ours.recalls(new Bm25()))
                .minus(Recall.mean(rival.recalls(new Bm25())))
                .percent())
        .isGreaterThan(1.5);
    assertThat(ours.meanLengths())
        .zipSatisfy(
            RetrievalTable.LIMITS, (mean, limit) -> assertThat(mean).isGreaterThan(limit / 2.0));
  }
}
