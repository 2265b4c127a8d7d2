package org.textcoherence.explain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/**
 * The comments that switch findings off, spelt as markdownlint's are: {@code <!-- coherence-disable
 * -->} up to {@code coherence-enable}, {@code coherence-disable-line} and {@code
 * coherence-disable-next-line}, each for the kinds after it or else for all.
 */
final class Suppressions {
  /** A comment that code only shows comes first, and so is used up. */
  private static final Pattern CODE_OR_COMMENT =
      Pattern.compile(
          "`[^`\\n]{1,300}+`|(?:<!--|\\{/\\*)\\s*+coherence-(disable-next-line|disable-line|disable|enable)((?:[\\s,]++[a-z][a-z0-9]*+(?:-[a-z0-9]++){0,9}+){0,40}+)\\s*+(?:-->|\\*/})");

  private final RangeSet<Integer> forAll = TreeRangeSet.create();
  private final Map<String, RangeSet<Integer>> byKind = new HashMap<>();

  Suppressions(Text text) {
    String source = text.source().orElse("");
    if (!source.contains("coherence-disable")) {
      return;
    }
    RangeSet<Integer> fences = TreeRangeSet.create();
    text.blocks().stream()
        .filter(
            each ->
                each.kind() == Block.Kind.NOT_PROSE
                    && (each.text().contains("```") || each.text().startsWith("~~~")))
        .forEach(each -> fences.add(Range.closedOpen(each.start(), each.end())));
    for (Matcher comment = CODE_OR_COMMENT.matcher(source); comment.find(); ) {
      if (comment.group(1) != null && !fences.contains(comment.start())) {
        List<String> kinds =
            Splitter.onPattern("[\\s,]").omitEmptyStrings().splitToList(comment.group(2));
        apply(comment.group(1).equals("enable"), kinds, reach(comment, source));
      }
    }
  }

  private static Range<Integer> reach(Matcher comment, String source) {
    return switch (comment.group(1)) {
      case "disable-line" ->
          Range.closed(
              source.lastIndexOf('\n', comment.start()) + 1, endOfLine(source, comment.end()));
      case "disable-next-line" -> {
        int next =
            CharMatcher.whitespace().negate().indexIn(source, endOfLine(source, comment.end()));
        yield Range.closed(comment.end(), next < 0 ? source.length() : endOfLine(source, next));
      }
      default -> Range.atLeast(comment.end());
    };
  }

  private static int endOfLine(String source, int from) {
    int end = source.indexOf('\n', from);
    return end < 0 ? source.length() : end;
  }

  private void apply(boolean enable, List<String> kinds, Range<Integer> reach) {
    List<RangeSet<Integer>> touched = new ArrayList<>();
    for (String kind : kinds) {
      touched.add(byKind.computeIfAbsent(kind, unused -> TreeRangeSet.create(forAll)));
    }
    if (kinds.isEmpty()) {
      touched.addAll(byKind.values());
      touched.add(forAll);
    }
    touched.forEach(enable ? each -> each.remove(reach) : each -> each.add(reach));
  }

  /** Returns whether a finding touches a stretch in which its kind is switched off. */
  boolean hide(Finding finding) {
    return byKind
        .getOrDefault(finding.label(), forAll)
        .intersects(
            Range.closedOpen(finding.start(), Math.max(finding.start() + 1, finding.end())));
  }
}
