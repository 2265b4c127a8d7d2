package org.textcoherence.bench.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The training or the test documents of Earthquakes or Accidents, with their permutations. */
final class OrderingSet {
  private static final Pattern NAME = Pattern.compile("(.+)\\.perm-(\\d{1,3})(\\D.*)?");
  private static final int ORIGINAL = 1;

  record Text(String id, List<String> sentences, List<List<Integer>> permutations) {}

  record Grids(String id, String original, List<String> permutations) {}

  /** By id, and then by the permutation's number. */
  private final Map<String, NavigableMap<Integer, String>> texts = new TreeMap<>();

  private final Map<String, NavigableMap<Integer, String>> grids = new TreeMap<>();

  /** Takes the files of one split whose ids start with a prefix. Of two copies the first wins. */
  OrderingSet(List<SourceFile> files, String prefix, String split) {
    for (SourceFile file : files) {
      Matcher name = NAME.matcher(file.name());
      if (file.name().startsWith(prefix)
          && name.matches()
          && file.split().equals(Optional.of(split))) {
        String content = file.content();
        if (!content.isBlank()) {
          (file.name().endsWith(".grid") ? grids : texts)
              .computeIfAbsent(name.group(1), id -> new TreeMap<>())
              .merge(Integer.valueOf(name.group(2)), content, OrderingSet::rawBeforeParsed);
        }
      }
    }
  }

  private static String rawBeforeParsed(String first, String second) {
    return Sentences.areTrees(first) && !Sentences.areTrees(second) ? second : first;
  }

  /** Leaves out a document with no original, and a copy that lacks one of its sentences. */
  List<Text> texts() {
    List<Text> records = new ArrayList<>();
    texts.forEach(
        (id, copies) -> {
          String original = copies.get(ORIGINAL);
          if (original != null) {
            List<String> sentences = Sentences.in(original, id);
            List<List<Integer>> permutations =
                copies.tailMap(ORIGINAL, false).values().stream()
                    .flatMap(
                        copy -> Permutations.recover(sentences, Sentences.in(copy, id)).stream())
                    .toList();
            records.add(new Text(id, sentences, permutations));
          }
        });
    return records;
  }

  List<Grids> grids() {
    List<Grids> records = new ArrayList<>();
    grids.forEach(
        (id, copies) -> {
          String original = copies.get(ORIGINAL);
          if (original != null) {
            records.add(
                new Grids(id, original, List.copyOf(copies.tailMap(ORIGINAL, false).values())));
          }
        });
    return records;
  }
}
