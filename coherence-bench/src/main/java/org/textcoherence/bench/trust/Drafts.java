package org.textcoherence.bench.trust;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.explain.Explanation;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * One model's verdicts on sound and flawed answers to the same requests. Shares are percentages.
 */
public final class Drafts {
  private static final String SOUND = "sound";

  private record Draft(String group, String kind, Score score, int findings, boolean found) {}

  private final List<Draft> drafts;

  /** Takes records of {@code rated/drafts-dev.jsonl}. */
  public Drafts(List<JsonNode> records, Coherence coherence) {
    drafts = records.stream().map(record -> judge(record, coherence)).toList();
  }

  private static Draft judge(JsonNode record, Coherence coherence) {
    String text = record.get("text").asText();
    String fault = record.path("fault").asText();
    int start = text.indexOf(fault);
    Explanation explanation = coherence.explain(Text.ofMarkdown(text));
    boolean found =
        explanation.findings().stream()
            .anyMatch(each -> each.start() < start + fault.length() && each.end() > start);
    return new Draft(
        record.get("group").asText(),
        record.get("kind").asText(),
        explanation.score(),
        explanation.findings().size(),
        found);
  }

  /** Returns the kinds of flaw, sorted. */
  public List<String> kinds() {
    return flawed().map(Draft::kind).distinct().sorted().toList();
  }

  /** Returns how often a sound answer beats a flawed one. A tie or an undefined score is wrong. */
  public double soundWins(Predicate<String> kind) {
    return Shares.percent(
        flawed()
            .filter(each -> kind.test(each.kind))
            .flatMap(
                worse ->
                    sound()
                        .filter(each -> each.group.equals(worse.group))
                        .map(better -> Shares.beats(better.score, worse.score))));
  }

  /** Returns the scores of one kind of answer, such as {@code sound}. */
  public List<Score> scores(String kind) {
    return drafts.stream().filter(each -> each.kind.equals(kind)).map(Draft::score).toList();
  }

  /** Returns the share of flawed answers with a finding that overlaps the fault. */
  public double faultsFound() {
    return Shares.percent(flawed().map(Draft::found));
  }

  /** Returns the share of sound answers with no finding. */
  public double soundLeftAlone() {
    return Shares.percent(sound().map(each -> each.findings == 0));
  }

  private Stream<Draft> sound() {
    return drafts.stream().filter(each -> each.kind.equals(SOUND));
  }

  private Stream<Draft> flawed() {
    return drafts.stream().filter(each -> !each.kind.equals(SOUND));
  }
}
