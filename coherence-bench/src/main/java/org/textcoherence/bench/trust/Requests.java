package org.textcoherence.bench.trust;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/** Sound answers, judged with a request as their context. Shares are percentages. */
public final class Requests {
  private final Coherence coherence;
  private final List<List<JsonNode>> groups;

  /** Takes records of {@code rated/drafts-dev.jsonl}. */
  public Requests(List<JsonNode> records, Coherence coherence) {
    this.coherence = coherence;
    this.groups =
        List.copyOf(
            records.stream()
                .filter(each -> each.get("kind").asText().equals("sound"))
                .collect(
                    Collectors.groupingBy(
                        each -> each.get("group").asText(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
  }

  /** Returns how often a request's own answers beat those to so many of the requests after it. */
  public double ownAnswersWin(int rivals) {
    List<Boolean> outcomes = new ArrayList<>();
    for (int request = 0; request < groups.size(); request++) {
      List<Score> own = scores(request, request);
      for (int rival = 1; rival <= Math.min(rivals, groups.size() - 1); rival++) {
        for (Score other : scores(request, (request + rival) % groups.size())) {
          own.forEach(score -> outcomes.add(Shares.beats(score, other)));
        }
      }
    }
    return Shares.percent(outcomes.stream());
  }

  /** Returns how often an answer beats the request said back. */
  public double answersBeatTheEcho() {
    return Shares.percent(
        IntStream.range(0, groups.size())
            .boxed()
            .flatMap(
                request -> {
                  Score echo =
                      coherence.score(
                          Text.ofMarkdown(prompt(request)).withContext(prompt(request)));
                  return scores(request, request).stream().map(score -> Shares.beats(score, echo));
                }));
  }

  private List<Score> scores(int request, int answers) {
    return groups.get(answers).stream()
        .map(
            each ->
                coherence.score(
                    Text.ofMarkdown(each.get("text").asText()).withContext(prompt(request))))
        .toList();
  }

  private String prompt(int request) {
    return groups.get(request).get(0).get("prompt").asText();
  }
}
