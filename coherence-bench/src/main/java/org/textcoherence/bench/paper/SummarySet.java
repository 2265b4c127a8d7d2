package org.textcoherence.bench.paper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The DUC 2003 summaries, and the pairs of a better and a worse one. */
final class SummarySet {
  /** A cluster, then in DUC's own names its task, size and selector, and then the summariser. */
  private static final Pattern NAME =
      Pattern.compile("(D\\d{5})\\.(?:M\\.\\d+\\.[A-Z]\\.)?([A-Z]|\\d+)\\b");

  record Summary(String id, String group, List<String> sentences) {}

  private final List<SourceFile> files;
  private final Map<String, Summary> summaries = new TreeMap<>();

  /** Takes the files that are named after a summary and hold its parse trees. */
  SummarySet(List<SourceFile> files) {
    this.files = files;
    for (SourceFile file : files) {
      Matcher name = NAME.matcher(file.name());
      if (name.lookingAt() && Sentences.areTrees(file.content())) {
        String id = idOf(name);
        summaries.putIfAbsent(id, new Summary(id, name.group(1), Sentences.in(file.content(), id)));
      }
    }
  }

  List<Summary> summaries() {
    return List.copyOf(summaries.values());
  }

  /** Returns the lines of a split's files that name two summaries, as their ids around a tab. */
  List<String> pairs(String split) {
    return files.stream()
        .filter(file -> file.split().equals(Optional.of(split)))
        .flatMap(file -> file.content().lines())
        .map(line -> NAME.matcher(line).results().map(SummarySet::idOf).toList())
        .filter(ids -> ids.size() == 2 && !ids.get(0).equals(ids.get(1)))
        .filter(summaries.keySet()::containsAll)
        .map(ids -> String.join("\t", ids))
        .distinct()
        .toList();
  }

  private static String idOf(MatchResult name) {
    return name.group(1) + "." + name.group(2);
  }
}
