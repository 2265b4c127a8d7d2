package org.textcoherence.judging.checks;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Suspicion;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;

/** A text as the checks see it: without reasoning, tool calls and a page's frame. */
public final class CheckedText {
  private final Text text;
  private final Analysis analysis;
  private final Set<String> kindsWithEvidence;
  private final Supplier<List<Suspicion>> suspicions;
  private final List<Block> blocks;
  private final List<Line> lines = new ArrayList<>();
  private final Supplier<Boolean> english;

  /** Takes a text, its parse, and the model's evidence of some kinds of problem. */
  public CheckedText(
      Text text, Analysis analysis, Set<String> kinds, Supplier<List<Suspicion>> suspicions) {
    this.text = text;
    this.analysis = analysis;
    this.kindsWithEvidence = kinds;
    this.suspicions = suspicions;
    this.english = Suppliers.memoize(() -> Text.whyNotEnglish(analysis.document()).isEmpty());
    this.blocks =
        text.blocks().stream()
            .filter(
                each -> each.kind() != Block.Kind.REASONING && each.kind() != Block.Kind.TOOL_CALL)
            .toList();
    for (Block block : blocks) {
      if (!isTags(block)) {
        lines.addAll(
            Line.split(
                block.kind(),
                withLineBreaks(block),
                source().substring(block.start(), block.end()),
                block.start()));
      }
    }
    if (text.source().isEmpty() && hasWording()) {
      for (Sentence each : analysis.document().sentences()) {
        lines.addAll(Line.split(Block.Kind.PARAGRAPH, each.plainText(), each.text(), each.start()));
      }
    }
  }

  /** A reader joins the lines of what seems typeset, which a menu may. */
  private String withLineBreaks(Block block) {
    String written = source().substring(block.start(), block.end());
    boolean joined =
        !text.isHtml()
            && block.kind() == Block.Kind.PARAGRAPH
            && block.text().indexOf('\n') < 0
            && written.strip().indexOf('\n') >= 0;
    return joined ? written : block.text();
  }

  /** Returns whether a block is of a page's frame, or else of HTML that no reader sees as such. */
  private boolean isTags(Block block) {
    return block.kind() == Block.Kind.NOT_PROSE && (text.isHtml() || block.text().startsWith("<"));
  }

  /** Returns whether the text answers a request. */
  boolean isReply() {
    return text.context().isPresent();
  }

  /** Returns whether no blank line parts the lines, as in text that was drawn from a page. */
  boolean isTight() {
    return lines.size() > 1
        && IntStream.range(1, lines.size())
            .allMatch(i -> lines.get(i).start() <= lines.get(i - 1).end() + 1);
  }

  boolean isHtml() {
    return text.isHtml();
  }

  /** A bare grid has none. */
  boolean hasWording() {
    return text.grid().isEmpty();
  }

  /** Returns what the blocks point into, which is empty for a parsed document. */
  String source() {
    return text.source().orElse("");
  }

  List<Block> blocks() {
    return blocks;
  }

  Line lastLine() {
    return lines.get(lines.size() - 1);
  }

  List<Line> lines() {
    return lines;
  }

  Analysis analysis() {
    return analysis;
  }

  List<Sentence> sentences() {
    return analysis.document().sentences();
  }

  boolean isEnglish() {
    return english.get();
  }

  boolean hasEvidenceOf(String kind) {
    return kindsWithEvidence.contains(kind);
  }

  /** Returns the sentences that the model suspects of a kind of problem. */
  List<Suspect> suspects(String kind) {
    return suspicions.get().stream()
        .filter(each -> each.fault().kind().equals(kind) && each.probability() > 0)
        .collect(toMap(Suspicion::sentence, each -> each, (first, other) -> first, TreeMap::new))
        .values()
        .stream()
        .map(
            each -> new Suspect(sentences().get(each.sentence()), each.fault(), each.probability()))
        .toList();
  }

  /** Returns the share of all tokens that the suspects are expected to spoil. */
  double shareOf(List<Suspect> suspects) {
    return suspects.stream().mapToDouble(each -> each.probability * each.sentence.size()).sum()
        / Math.max(1, sentences().stream().mapToInt(Sentence::size).sum());
  }

  /** Returns a problem that reaches from the first suspect to the last. */
  static Problem covering(String kind, List<Suspect> suspects, String message) {
    return Problem.of(
        kind,
        suspects.stream().mapToInt(each -> each.sentence.start()).min().orElseThrow(),
        suspects.stream().mapToInt(each -> each.sentence.end()).max().orElseThrow(),
        message);
  }

  /** A sentence, and the probability that it has a fault. */
  record Suspect(Sentence sentence, Fault fault, double probability) {}
}
