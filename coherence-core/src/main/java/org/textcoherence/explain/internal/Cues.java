package org.textcoherence.explain.internal;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;

/**
 * The evidence that a text hangs together. Each cue looks a bounded number of sentences away. A
 * sentence is named by its position among those that are not blank.
 */
public final class Cues {
  private static final int NEAR = 3;
  private static final int FAR = 12;
  private static final int LSA_REACH = 5;

  /** Neighbours that repeat each other must not raise what is expected of a sentence. */
  private static final double MAX_USUAL_SHARE = 0.5;

  private static final double MAX_USUAL_COSINE = 0.7;

  private final List<Integer> indices;
  private final Threads entities;
  private final Threads words;
  private final Threads names;
  private final List<Manner> manners;
  private final List<Topics> topics;

  public Cues(Analysis analysis) {
    List<Sentence> all = analysis.document().sentences();
    List<Sentence> sentences = all.stream().filter(sentence -> sentence.size() > 0).toList();
    this.indices =
        IntStream.range(0, analysis.grid().sentenceCount())
            .filter(index -> all.isEmpty() || all.get(index).size() > 0)
            .boxed()
            .toList();
    this.entities = new Threads(Lists.transform(indices, roleWeights(analysis)::get));
    this.words = new Threads(Lists.transform(sentences, Words::content));
    this.names = new Threads(Lists.transform(sentences, Words::names));
    this.manners = sentences.stream().map(Manner::of).toList();
    this.topics = List.of(Topics.ofWords(sentences), Topics.ofNouns(sentences));
  }

  /** Returns the index in the grid of the sentence at each position. */
  public List<Integer> indices() {
    return indices;
  }

  /** Returns the evidence that a sentence belongs among those around it. */
  public FeatureVector ofSentence(int at) {
    Named cues = new Named("sentence:");
    double total = words.total(at);
    double shared = words.around(at, FAR);
    double context = sumOfOthers(at, FAR, words::total);
    double sharedByOthers = sumOfOthers(at, FAR, other -> words.around(other, FAR));
    double usualShare = Math.min(MAX_USUAL_SHARE, sharedByOthers / (1 + context));
    cues.amount("words", total).amount("words-in-context", context);
    cues.amount("words-shared", shared).add("words-shared-share", shared / (1 + total));
    cues.amount("words-shared-near", words.around(at, NEAR));
    cues.amount("words-shared-next-door", words.around(at, 1));
    cues.amount("words-taken-up", words.back(at, FAR));
    cues.amount("words-handed-on", words.ahead(at, FAR));
    cues.add("rarest-shared-word", words.heaviest(at, FAR));
    cues.add("usual-share", usualShare);
    cues.amount("words-expected", usualShare * total);
    cues.amount("names-shared", names.around(at, FAR));
    cues.amount("names-alone", names.total(at) - names.around(at, FAR));
    cues.amount("entities-taken-up", entities.back(at, 1));
    cues.amount("entities-handed-on", entities.ahead(at, 1));
    cues.amount("entities-shared", entities.around(at, FAR));
    cues.amount("entities-alone", entities.total(at) - entities.around(at, FAR));
    boolean last = at == indices.size() - 1;
    cues.flag("first", at == 0).flag("last", last);
    cues.amount("words-skipping-it", last ? 0 : words.back(at + 1, 2) - words.back(at + 1, 1));
    topics.forEach(topic -> addTopic(cues, topic, at));
    addManner(cues, at);
    return cues.build();
  }

  private void addTopic(Named cues, Topics topic, int at) {
    IntToDoubleFunction likeness = other -> topic.cosine(at, other);
    double mean = meanOfOthers(at, LSA_REACH, likeness);
    double usual = meanOfOthers(at, LSA_REACH, other -> usualCosine(topic, other, at));
    cues.add(topic.name(), mean).add(topic.name() + "-usual", usual);
    cues.add(topic.name() + "-next-door", meanOfOthers(at, 1, likeness));
    cues.add(topic.name() + "-best", others(at, LSA_REACH).mapToDouble(likeness).max().orElse(0));
    cues.add(topic.name() + "-by-words", (mean - usual) * StrictMath.log1p(words.total(at)));
  }

  private double usualCosine(Topics topic, int at, int except) {
    return others(at, 2)
        .filter(other -> other != except)
        .mapToDouble(other -> Math.min(MAX_USUAL_COSINE, topic.cosine(at, other)))
        .average()
        .orElse(0);
  }

  private void addManner(Named cues, int at) {
    Manner own = manners.get(at);
    cues.flag("connects", at > 0 && own.connects()).flag("points-back", at > 0 && own.pointsBack());
    cues.flag(
        "opens-in-midstream", at == 0 && (own.connects() || own.pointsBack() || own.quotes()));
    cues.add(
        "same-tense", meanOfOthers(at, NEAR, o -> manners.get(o).past() == own.past() ? 1 : 0));
    cues.add(
        "same-voice",
        meanOfOthers(at, 1, o -> manners.get(o).personal() == own.personal() ? 1 : 0));
    cues.add(
        "quotes-too", own.quotes() ? meanOfOthers(at, 1, o -> manners.get(o).quotes() ? 1 : 0) : 0);
    cues.amount("length", own.length());
    cues.flag("quotes", own.quotes()).flag("personal", own.personal());
  }

  /**
   * Returns the evidence that a sentence follows on from the one before it.
   *
   * @param fits for each position, the probability that its sentence belongs
   */
  public FeatureVector ofTransition(int to, double[] fits) {
    int from = to - 1;
    Named cues = new Named("transition:");
    double weaker = Math.min(fits[from], fits[to]);
    cues.add("weaker-fit", StrictMath.log(weaker / (1 - weaker)));
    cues.add("both-fit", StrictMath.log(fits[from] * fits[to]));
    cues.amount("entities-shared", entities.back(to, 1));
    cues.amount("entities-across", entities.across(to, FAR));
    cues.amount("words-shared", words.back(to, 1));
    cues.amount("words-taken-up", words.back(to, FAR));
    cues.amount("words-handed-on", words.ahead(from, FAR));
    cues.amount("words-across", words.across(to, FAR));
    cues.amount("names-across", names.across(to, FAR));
    double before = IntStream.range(Math.max(0, to - NEAR), to).mapToDouble(words::total).sum();
    int end = Math.min(indices.size(), to + NEAR);
    double after = IntStream.range(to, end).mapToDouble(words::total).sum();
    cues.amount("words-on-shorter-side", Math.min(before, after));
    cues.amount("words-in-shorter-sentence", Math.min(words.total(from), words.total(to)));
    for (Topics topic : topics) {
      cues.add(topic.name(), topic.cosine(from, to));
      cues.add(topic.name() + "-across", cosineAcross(topic, to, end));
    }
    cues.amount("words-shared-nearby", meanOfOthers(to, NEAR, other -> words.around(other, NEAR)));
    // At a change of subject, each side holds together and nothing crosses.
    double heldApart = Math.min(words.back(from, FAR), words.ahead(to, FAR));
    cues.amount("sides-held-apart", heldApart * StrictMath.exp(-words.across(to, FAR)));
    cues.flag("connects", manners.get(to).connects());
    cues.flag("points-back", manners.get(to).pointsBack());
    cues.flag("same-tense", manners.get(from).past() == manners.get(to).past());
    cues.flag("same-voice", manners.get(from).personal() == manners.get(to).personal());
    cues.flag("first", from == 0).flag("last", to == indices.size() - 1);
    return cues.build();
  }

  /** Returns what the grid alone says of the transition into a sentence. */
  public FeatureVector ofGridTransition(int to) {
    Named cues = new Named("grid:");
    cues.amount("entities-shared", entities.back(to, 1));
    cues.amount("entities-taken-up", entities.back(to, FAR));
    cues.amount("entities-across", entities.across(to, FAR));
    cues.amount(
        "entities-of-lonelier", Math.min(entities.around(to - 1, FAR), entities.around(to, FAR)));
    cues.amount("entities", entities.total(to - 1) + entities.total(to));
    return cues.build();
  }

  /** Returns the mean cosine between the sentences shortly before a transition and those after. */
  private static double cosineAcross(Topics topic, int to, int end) {
    int start = Math.max(0, to - NEAR);
    double sum = 0;
    for (int earlier = start; earlier < to; earlier++) {
      for (int later = to; later < end; later++) {
        sum += topic.cosine(earlier, later);
      }
    }
    return sum / ((to - start) * (end - to));
  }

  private IntStream others(int at, int reach) {
    return IntStream.range(Math.max(0, at - reach), Math.min(indices.size(), at + reach + 1))
        .filter(other -> other != at);
  }

  private double sumOfOthers(int at, int reach, IntToDoubleFunction value) {
    return others(at, reach).mapToDouble(value).sum();
  }

  private double meanOfOthers(int at, int reach, IntToDoubleFunction value) {
    return others(at, reach).mapToDouble(value).average().orElse(0);
  }

  private static List<Map<Integer, Double>> roleWeights(Analysis analysis) {
    List<Map<Integer, Double>> rows = new ArrayList<>();
    for (int row = 0; row < analysis.grid().sentenceCount(); row++) {
      rows.add(new LinkedHashMap<>());
    }
    List<Column> columns = analysis.grid().columns();
    for (int entity = 0; entity < columns.size(); entity++) {
      Column column = columns.get(entity);
      for (int n = 0; n < column.frequency(); n++) {
        Role role = column.nthRole(n);
        double weight = role == Role.SUBJECT ? 1.5 : role == Role.OBJECT ? 1 : 0.75;
        rows.get(column.nthSentence(n)).put(entity, weight);
      }
    }
    return rows;
  }

  /** Collects the cues of one regression, with its bias. */
  private static final class Named {
    private final FeatureVector.Builder cues = FeatureVector.builder();
    private final String prefix;

    Named(String prefix) {
      this.prefix = prefix;
      cues.add(prefix + "bias", 1);
    }

    Named add(String name, double value) {
      cues.add(prefix + name, value);
      return this;
    }

    /** The first shared word says more than the tenth. */
    Named amount(String name, double amount) {
      return add(name, StrictMath.log1p(amount));
    }

    Named flag(String name, boolean holds) {
      return add(name, holds ? 1 : 0);
    }

    FeatureVector build() {
      return cues.build();
    }
  }
}
