package org.textcoherence.bench.retrieval;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.bench.data.DataFolder;

/** A document with its questions. */
record Questions(String set, String text, List<Question> all) {
  /** A question, and the characters of the document that answer it. */
  record Question(String query, BitSet answer) {}

  /** The characters that are retrieved for a question, so that large chunks do not win by size. */
  static final int BUDGET = 3000;

  /** Splitters change white space, and one that cuts tokens may break a character. */
  private static final CharMatcher STABLE = CharMatcher.inRange('!', '~');

  static List<Questions> read(DataFolder data) {
    return data.records("real/retrieval.jsonl.gz").stream().map(Questions::of).toList();
  }

  private static Questions of(JsonNode record) {
    String text = record.get("text").asText();
    List<Question> all = new ArrayList<>();
    for (JsonNode question : record.get("questions")) {
      BitSet answer = new BitSet();
      for (JsonNode span : question.get("spans")) {
        answer.set(
            text.offsetByCodePoints(0, span.get(0).asInt()),
            text.offsetByCodePoints(0, span.get(1).asInt()));
      }
      all.add(new Question(question.get("question").asText(), answer));
    }
    return new Questions(record.get("set").asText(), text, all);
  }

  /** Returns the share of an answer that is retrieved, averaged over the questions. */
  double recall(List<String> chunks, Retriever retriever) {
    // A chunk is found in the text by its stable characters. Each stands for the text up to the
    // next.
    int[] offsets =
        IntStream.rangeClosed(0, text.length())
            .filter(i -> i == text.length() || STABLE.matches(text.charAt(i)))
            .toArray();
    int[] firsts = locate(chunks);
    Function<String, double[]> index = retriever.index(chunks);
    double sum = 0;
    for (Question question : all) {
      BitSet found = new BitSet();
      int left = BUDGET;
      for (int i : ranking(index.apply(question.query))) {
        String taken = chunks.get(i).substring(0, Math.min(left, chunks.get(i).length()));
        found.set(offsets[firsts[i]], offsets[firsts[i] + STABLE.countIn(taken)]);
        left -= taken.length();
      }
      found.and(question.answer);
      sum += (double) found.cardinality() / question.answer.cardinality();
    }
    return sum / all.size();
  }

  private int[] locate(List<String> chunks) {
    String whole = STABLE.retainFrom(text);
    int[] firsts = new int[chunks.size()];
    int next = 0;
    for (int i = 0; i < firsts.length; i++) {
      String chunk = STABLE.retainFrom(chunks.get(i));
      firsts[i] = whole.indexOf(chunk, next);
      if (firsts[i] < 0) {
        throw new IllegalArgumentException("A chunk is not in its document: " + chunks.get(i));
      }
      next = firsts[i] + chunk.length();
    }
    return firsts;
  }

  private static List<Integer> ranking(double[] scores) {
    return IntStream.range(0, scores.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -scores[i]))
        .toList();
  }
}
