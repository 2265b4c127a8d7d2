package org.textcoherence.bench.lsa;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.batch.Batch;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.lsa.LsaSpaceBuilder;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * {@code BuildSpace DATA [FILE]} builds a space as the bundled one was built. It never writes over
 * that one, which stored models depend on.
 */
public final class BuildSpace {
  private BuildSpace() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Path file = Path.of(arguments.length > 1 ? arguments[1] : "prose.lsa");
    Stream<Text> texts =
        Stream.concat(
                Stream.of("fiction", "oanc", "onestop")
                    .flatMap(name -> Prose.read(data, name).stream()),
                News.training(data).stream())
            .map(prose -> Text.of(prose.text()));
    LsaSpaceBuilder builder = LsaSpace.builder();
    try (Pipeline pipeline = Pipeline.builder().build();
        Stream<Document> documents = Batch.onAllCores().map(texts, Text::length, pipeline::parse)) {
      documents.forEachOrdered(builder::add);
    }
    LsaSpace space = builder.build();
    space.save(file);
    System.out.println(file + ": " + space);
    System.out.println("bundled: " + LsaSpace.bundled());
  }
}
