package org.textcoherence.support.discovery;

import static java.util.stream.Collectors.joining;

import java.util.List;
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

/**
 * One of the five kinds of stage.
 *
 * @param <S> the stage's interface
 * @param noun what messages call the kind
 * @param idsOfOptionalModules the stages that our own back ends provide
 */
public record StageKind<S extends Stage>(
    String noun, Class<? extends Provider<S>> service, List<String> idsOfOptionalModules) {
  /** Parsers. */
  public static final StageKind<Parser> PARSER =
      new StageKind<>("parser", ParserProvider.class, List.of("opennlp", "corenlp"));

  /** Coreference resolvers. */
  public static final StageKind<CoreferenceResolver> COREFERENCE =
      new StageKind<>(
          "coreference resolver", CoreferenceResolverProvider.class, List.of("corenlp"));

  /** Role assigners. */
  public static final StageKind<RoleAssigner> ROLES =
      new StageKind<>("role assigner", RoleAssignerProvider.class, List.of());

  /** Feature extractors. */
  public static final StageKind<FeatureExtractor> FEATURES =
      new StageKind<>("feature extractor", FeatureExtractorProvider.class, List.of());

  /** Rankers. */
  public static final StageKind<Ranker> RANKER =
      new StageKind<>("ranker", RankerProvider.class, List.of("svm"));

  private static final String CORENLP = "edu.stanford.nlp:stanford-corenlp:4.5.10";

  /** Returns the kinds in the order in which a text meets them. */
  public static List<StageKind<?>> all() {
    return List.of(PARSER, COREFERENCE, ROLES, FEATURES, RANKER);
  }

  String howToAdd(String id) {
    if (!idsOfOptionalModules.contains(id)) {
      return "To add one, put a jar that provides "
          + service.getName()
          + " on the class path, or name its folder with --plugins on the command line"
          + idsOfOptionalModules.stream()
              .map(known -> "; '" + known + "' is in " + artifact(known))
              .collect(joining());
    }
    String models = " (GPL), and " + CORENLP + " with the classifier 'models'";
    return "Add the dependency "
        + artifact(id)
        + (id.equals("corenlp") ? models : "")
        + ". On the command line, name a folder of those jars with --plugins";
  }

  private static String artifact(String id) {
    return "org.textcoherence:coherence-" + id;
  }

  /** Returns what messages call the kind, such as "parser". */
  @Override
  public String toString() {
    return noun;
  }
}
