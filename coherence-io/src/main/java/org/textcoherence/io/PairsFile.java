package org.textcoherence.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Corpus.Pair;

/** Reads a table of record ids with the columns "better" and "worse". */
final class PairsFile {
  private PairsFile() {}

  /** Returns the pairs in the file's order, and throws at the first fault. */
  static List<Pair> read(Source source, InputOptions options) {
    try (InputStream bytes = source.open();
        TextStream in = TextStream.open(bytes, source.name(), options)) {
      Table table =
          new Table(in, Set.of("better", "worse"), Set.of(), "put these two names above the ids");
      List<Pair> pairs = new ArrayList<>();
      for (Table.Row row = table.next(); row != null; row = table.next()) {
        in.passedRecord();
        Pair pair = new Pair(Names.trim(row.get("better")), Names.trim(row.get("worse")));
        if (row.problem().isPresent() || pair.better().isEmpty() || pair.worse().isEmpty()) {
          throw InvalidInputException.at(
              source.name(), row.line(), row.problem().orElse("a pair needs two ids"));
        } else if (pair.better().equals(pair.worse())) {
          throw InvalidInputException.at(
              source.name(), row.line(), Names.quoted(pair.better()) + " is paired with itself");
        }
        pairs.add(pair);
      }
      return pairs;
    } catch (IOException e) {
      throw new InvalidInputException(source.explain(e), e);
    }
  }
}
