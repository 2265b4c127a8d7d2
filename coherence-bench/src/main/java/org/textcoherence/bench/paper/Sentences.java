package org.textcoherence.bench.paper;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads sentences from a file that has one on each line, or Penn Treebank trees. */
final class Sentences {
  private static final Pattern TREE = Pattern.compile("\\s*\\([A-Z0-9]*\\s*\\(");
  private static final Pattern LEAF_OR_BRACKET =
      Pattern.compile("\\([^()\\s]+\\s+([^()\\s]+)\\s*\\)|[()]");
  private static final ImmutableMap<String, String> BRACKETS =
      ImmutableMap.of(
          "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}");

  private Sentences() {}

  static boolean areTrees(String content) {
    return TREE.matcher(content).lookingAt();
  }

  /** A label that starts with the document's id is no part of a line's sentence. */
  static List<String> in(String content, String id) {
    if (areTrees(content)) {
      return leaves(content);
    }
    Pattern label = Pattern.compile("^\\s*" + Pattern.quote(id) + "\\S*");
    return content
        .lines()
        .map(line -> label.matcher(line).replaceFirst("").strip())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<String> leaves(String trees) {
    List<String> sentences = new ArrayList<>();
    List<String> words = new ArrayList<>();
    int depth = 0;
    for (MatchResult part : LEAF_OR_BRACKET.matcher(trees).results().toList()) {
      String word = part.group(1);
      if (word != null) {
        words.add(BRACKETS.getOrDefault(word, word));
      } else {
        depth += part.group().equals("(") ? 1 : -1;
      }
      if (depth == 0 && !words.isEmpty()) {
        sentences.add(String.join(" ", words));
        words.clear();
      }
    }
    return sentences;
  }
}
