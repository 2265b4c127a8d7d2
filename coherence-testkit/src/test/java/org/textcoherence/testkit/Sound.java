package org.textcoherence.testkit;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Layer;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Mention;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Role;
import org.textcoherence.api.Scorer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.api.Token;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.CoreferenceResolverProvider;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RankerProvider;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.RoleAssignerProvider;
import org.textcoherence.spi.Stage;

/** The smallest stages that keep every law. The broken ones each change one thing about them. */
public final class Sound {
  private Sound() {}

  /** Makes each line a sentence and each run of other characters than spaces a token. */
  static class Lines implements Parser {
    @Override
    public Document parse(String text) {
      List<Sentence> sentences = new ArrayList<>();
      for (var line : Pattern.compile("\\S[^\n]*").matcher(text).results().toList()) {
        List<Token> tokens =
            Pattern.compile("\\S+")
                .matcher(text)
                .region(line.start(), line.end())
                .results()
                .map(word -> Token.builder(word.group(), word.start(), word.end()).build())
                .toList();
        sentences.add(Sentence.of(line.group(), line.start(), tokens));
      }
      return Document.of(sentences, provides());
    }

    @Override
    public Set<Layer> provides() {
      return Set.of(Layer.WORDS);
    }
  }

  static List<Entity> sameWords(Document document) {
    Map<String, List<Mention>> byForm = new TreeMap<>();
    for (int s = 0; s < document.size(); s++) {
      for (int t = 0; t < document.sentence(s).size(); t++) {
        String form = document.sentence(s).token(t).lowerForm();
        byForm.computeIfAbsent(form, unused -> new ArrayList<>()).add(Mention.of(s, t));
      }
    }
    return byForm.entrySet().stream().map(e -> Entity.of(e.getKey(), e.getValue())).toList();
  }

  static List<Role> shortWordsAreSubjects(Sentence sentence) {
    return sentence.tokens().stream()
        .map(token -> token.form().length() < 4 ? Role.SUBJECT : Role.OTHER)
        .toList();
  }

  /** Counts a text's entities, less those of all the training texts. */
  static class EntityCount implements FeatureExtractor {
    int learnt;

    @Override
    public FeatureVector extract(Analysis analysis) {
      return FeatureVector.of("sound:entities", analysis.grid().columns().size() - learnt);
    }

    @Override
    public FeatureExtractor fit(Iterable<Analysis> training) {
      EntityCount fitted = new EntityCount();
      training.forEach(text -> fitted.learnt += text.grid().columns().size());
      return fitted;
    }

    @Override
    public byte[] payload() {
      return ByteBuffer.allocate(4).putInt(learnt).array();
    }

    @Override
    public FeatureExtractor restore(byte[] payload) {
      if (payload.length != 4) {
        throw new ModelFileException("The count is malformed");
      }
      EntityCount restored = new EntityCount();
      restored.learnt = ByteBuffer.wrap(payload).getInt();
      return restored;
    }

    @Override
    public Set<Layer> needs() {
      return Set.of();
    }
  }

  static Scorer sumOfDifferences(List<Preference> pairs, long seed) {
    return pairs.stream()
        .map(pair -> pair.better().minus(pair.worse()))
        .reduce(FeatureVector::plus)
        .map(LinearModel::of)
        .orElseThrow(() -> new InvalidInputException("There are no pairs"));
  }

  /** Provides one given stage under the id {@code sound}. */
  static class Giving<S extends Stage> implements Provider<S> {
    private final S stage;

    Giving(S stage) {
      this.stage = stage;
    }

    @Override
    public String id() {
      return "sound";
    }

    @Override
    public S create(Settings settings) {
      return stage;
    }
  }

  /** A registered parser. */
  public static class Parsers extends Giving<Parser> implements ParserProvider {
    public Parsers() {
      super(new Lines());
    }
  }

  /** A registered resolver. */
  public static class Resolvers extends Giving<CoreferenceResolver>
      implements CoreferenceResolverProvider {
    public Resolvers() {
      super(Sound::sameWords);
    }
  }

  /** A registered role assigner. */
  public static class Assigners extends Giving<RoleAssigner> implements RoleAssignerProvider {
    public Assigners() {
      super(Sound::shortWordsAreSubjects);
    }
  }

  /** A registered extractor. */
  public static class Extractors extends Giving<FeatureExtractor>
      implements FeatureExtractorProvider {
    public Extractors() {
      super(new EntityCount());
    }
  }

  /** A registered ranker. */
  public static class Rankers extends Giving<Ranker> implements RankerProvider {
    public Rankers() {
      super(Sound::sumOfDifferences);
    }
  }

  /** Sound but for its id, which {@link OtherTwin} shares. */
  public static class Twin extends Assigners {
    @Override
    public String id() {
      return "twin";
    }
  }

  /** Shares the id of {@link Twin}. */
  public static class OtherTwin extends Twin {}
}
