package org.textcoherence.bench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Changes to examples that keep their labels. */
public final class Examples {
  private static final Pattern BOILERPLATE =
      Pattern.compile("^BC-|^This is preliminary|^Any errors in this report|\\(AP\\)");

  private Examples() {}

  /** Parses each text once, for experiments that use it many times. */
  public static List<Example> parsed(List<Example> examples, Pipeline pipeline) {
    return examples.stream()
        .map(example -> copy(example, Text.of(pipeline.parse(example.text()))).build())
        .toList();
  }

  /** Removes the sentences that give the original order away, from the permutations too. */
  public static List<Example> withoutBoilerplate(List<Example> examples, Pipeline pipeline) {
    List<Example> cleaned = new ArrayList<>();
    for (Example example : examples) {
      Document document = pipeline.parse(example.text());
      List<Integer> kept =
          IntStream.range(0, document.size())
              .filter(s -> !BOILERPLATE.matcher(document.sentence(s).text()).find())
              .boxed()
              .toList();
      List<List<Integer>> permutations =
          example.permutations().stream()
              .map(order -> order.stream().filter(kept::contains).map(kept::indexOf).toList())
              .distinct()
              .toList();
      cleaned.add(
          copy(example, Text.of(document.reorder(kept))).permutations(permutations).build());
    }
    return cleaned;
  }

  /** Returns a document's first sentences, or all of a shorter one. */
  public static Document opening(Document document, int sentences) {
    return document.reorder(
        IntStream.range(0, Math.min(sentences, document.size())).boxed().toList());
  }

  /** Starts a copy of an example with another text. */
  public static Example.Builder copy(Example example, Text text) {
    Example.Builder copy =
        Example.builder(example.id(), text)
            .ratings(example.ratings())
            .permutations(example.permutations());
    example.group().ifPresent(copy::group);
    example.rating().ifPresent(copy::rating);
    return copy;
  }
}
