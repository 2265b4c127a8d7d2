package org.textcoherence.analysis.features.flow;

import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Location;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.english.Opener;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.spi.Reading;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** Whether each sentence follows on from those before it, and stands where its words belong. */
public final class FlowExtractor extends TrainedExtractor {
  public static final FlowExtractor UNFITTED =
      new FlowExtractor(
          Network.even(LinkFeatures.INPUTS),
          new PositionModel(HashedWeights.even()),
          PairNetworks.EVEN);

  private static final Fault WEAK = Fault.of("weak-transition", "the flow breaks");
  private static final Fault MISPLACED = Fault.of("misplaced-sentence", "seems out of place");

  /** Words alone overrate what they know of a place, having so many weights. */
  private static final double SHARE_OF_LATENESS = 0.6;

  /** No text opens with one of these. */
  private static final Set<Opener> CONNECTIVES =
      Sets.immutableEnumSet(Opener.ADDITION, Opener.CONTRAST, Opener.CAUSE);

  /** The severity of that, which is as of two very poor links. */
  private static final double ABRUPT_OPENING = 5;

  /** So many sentences of a context lead up to the text. */
  private static final int LEAD = 3;

  private final Network links;
  private final PositionModel lateness;
  private final PairNetworks pairs;

  private FlowExtractor(Network links, PositionModel lateness, PairNetworks pairs) {
    this.pairs = pairs;
    this.links = links;
    this.lateness = lateness;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);
  }

  @Override
  public Reading prepare(Analysis analysis) {
    return new FlowReading(analysis);
  }

  @Override
  public Optional<PairScores> pairScores(Analysis analysis) {
    return Optional.of(new FlowReading(analysis));
  }

  @Override
  public FeatureExtractor fit(Iterable<Analysis> training) {
    List<List<SentenceProfile>> texts = read(training, SentenceProfile::new);
    return new FlowExtractor(
        LinkTraining.learn(links, texts, new Random(1)),
        lateness.learn(texts, new Random(1)),
        pairs.learn(texts, new Random(1)));
  }

  @Override
  public byte[] payload() {
    BinaryWriter out = new BinaryWriter();
    links.write(out);
    lateness.weights().write(out);
    pairs.write(out);
    return out.toByteArray();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    BinaryReader in = new BinaryReader(payload, "What the model learnt of flow");
    FlowExtractor restored =
        new FlowExtractor(
            Network.read(in, LinkFeatures.INPUTS),
            new PositionModel(HashedWeights.read(in)),
            PairNetworks.read(in));
    in.expectEnd();
    return restored;
  }

  private final class FlowReading implements Reading, PairScores {
    private final Document document;
    private final ProfiledText text;
    private final double[] late;

    /** The profiles of the context's last sentences, which follow the document's own. */
    private final int[] lead;

    FlowReading(Analysis analysis) {
      document = analysis.document();
      List<SentenceProfile> profiles = new ArrayList<>();
      for (int i = 0; i < document.size(); i++) {
        profiles.add(new SentenceProfile(analysis, i));
      }
      late = profiles.stream().mapToDouble(lateness::of).toArray();
      List<Sentence> context =
          analysis.context().sentences().stream().filter(each -> each.size() > 0).toList();
      for (Sentence earlier : context.subList(Math.max(0, context.size() - LEAD), context.size())) {
        profiles.add(
            new SentenceProfile(
                analysis, earlier, Collections.nCopies(earlier.size(), Role.OTHER)));
      }
      lead = IntStream.range(document.size(), profiles.size()).toArray();
      text = new ProfiledText(profiles);
    }

    @Override
    public FeatureVector features(List<Integer> order) {
      return judge(order, false).features();
    }

    @Override
    public Evidence judge(List<Integer> order) {
      return judge(order, true);
    }

    private Evidence judge(List<Integer> order, boolean withStrengths) {
      SentenceOrder steps = SentenceOrder.of(order, document);
      double[] all = new double[lead.length + steps.size()];
      LinkFeatures.describe(
          text,
          Ints.concat(lead, steps.sentences()),
          (input, step) -> all[step] = links.apply(input));
      double[] logOdds = Arrays.copyOfRange(all, lead.length, all.length);
      Evidence.Builder evidence = Evidence.builder();
      for (int step = 0; step < logOdds.length; step++) {
        addLink(evidence, steps, step, logOdds);
        if (step > 0 && withStrengths) {
          // A sentence that would make a good opening leans less on the one before it.
          evidence.link(steps.place(step), logOdds[step] - opens(steps.sentence(step)));
        }
        if (step > 0) {
          double lead = pairs.precedes(text, steps.sentence(step - 1), steps.sentence(step));
          lead = steps.placement(step).startsAfresh() ? Math.max(0, lead) : lead;
          evidence.add(
              Location.ofTransition(steps.place(step)), "flow:precedence", lead / steps.size());
        }
        evidence.add(
            Location.ofSentence(steps.place(step)),
            "flow:lateness",
            agreement(steps, step) / steps.size());
      }
      return evidence.build();
    }

    @Override
    public double precedes(int first, int second) {
      return pairs.precedes(text, first, second) + SHARE_OF_LATENESS * (late[second] - late[first]);
    }

    @Override
    public double adjoins(int first, int second) {
      return pairs.adjoins(text, first, second);
    }

    @Override
    public double opens(int sentence) {
      return links.apply(LinkFeatures.ofOpening(text, sentence));
    }

    private void addLink(
        Evidence.Builder evidence, SentenceOrder steps, int step, double[] logOdds) {
      int place = steps.place(step);
      double value = logOdds[step] / logOdds.length;
      double misplacement = misplacement(steps, step, logOdds);
      Placement.Boundary boundary = steps.placement(step).boundary();
      if (step > 0 && boundary != Placement.Boundary.NONE && value < 0) {
        // A new section costs nothing, and training says what a poor link costs across any other
        // boundary.
        evidence.add(
            Location.ofTransition(place),
            "flow:across",
            boundary == Placement.Boundary.SECTION ? 0 : value);
      } else if (steps.placement(step).inList() || steps.placement(step).startsAfresh()) {
        evidence.add(Location.ofSentence(place), "flow:links", value);
      } else if (step == 0 || misplacement > 0) {
        evidence.add(
            Location.ofSentence(place),
            "flow:links",
            value,
            MISPLACED.withSeverity(misplacement - steps.caution()));
      } else {
        boolean explained = misplacement(steps, step - 1, logOdds) > 0;
        evidence.add(
            Location.ofTransition(place),
            "flow:links",
            value,
            explained ? null : WEAK.withSeverity(-logOdds[step] - steps.caution() / 2));
      }
    }

    private double agreement(SentenceOrder steps, int step) {
      return late[steps.sentence(step)] * ProseExtractor.lateness(step, steps.size());
    }

    /**
     * A sentence is out of place if it follows badly, is followed badly, and reads as of elsewhere.
     */
    private double misplacement(SentenceOrder steps, int step, double[] logOdds) {
      if (step == 0
          && lead.length == 0
          && CONNECTIVES.contains(text.profiles.get(steps.sentence(0)).opener)) {
        return ABRUPT_OPENING;
      }
      double next =
          step + 1 < logOdds.length && !steps.placement(step + 1).startsAfresh()
              ? logOdds[step + 1]
              : 0;
      return Math.max(logOdds[step], next) < 0
          ? -(logOdds[step] + next + agreement(steps, step))
          : 0;
    }
  }
}
