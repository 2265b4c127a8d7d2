package org.textcoherence.corenlp;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ConfigurationException;

/** Checks that CoreNLP is there before any of its classes is touched. */
final class Installation {
  static final String TAGGER =
      "edu/stanford/nlp/models/pos-tagger/english-left3words-distsim.tagger";
  static final String PARSER = "edu/stanford/nlp/models/parser/nndep/english_UD.gz";
  static final String COREFERENCE =
      "edu/stanford/nlp/models/coref/statistical/ranking_model.ser.gz";

  private static final String CODE = "edu/stanford/nlp/pipeline/StanfordCoreNLP.class";
  private static final String FIX =
      " Add the dependencies edu.stanford.nlp:stanford-corenlp:4.5.10 and"
          + " edu.stanford.nlp:stanford-corenlp:4.5.10:models (the same with the classifier"
          + " 'models', 474 MB), on the class path rather than the module path.";

  private Installation() {}

  /** Creates a stage that needs the given model files. */
  static <S> S load(List<String> models, Supplier<S> stage) {
    ClassLoader loader = Installation.class.getClassLoader();
    if (loader.getResource(CODE) == null) {
      throw new ConfigurationException("CoreNLP is not installed." + FIX);
    }
    for (String model : models) {
      if (loader.getResource(model) == null) {
        throw new ConfigurationException("CoreNLP's English models are not installed." + FIX);
      }
    }
    if (!"I".toLowerCase(Locale.getDefault()).equals("i")) {
      LoggerFactory.getLogger(Installation.class)
          .warn(
              "CoreNLP lower-cases words in the default locale, {}, and will misread some."
                  + " Run Java with -Duser.language=en.",
              Locale.getDefault());
    }
    try {
      return stage.get();
    } catch (RuntimeException | LinkageError e) {
      throw new ConfigurationException("CoreNLP failed to load: " + e + "." + FIX, e);
    } catch (OutOfMemoryError e) {
      throw new ConfigurationException(
          "CoreNLP's models do not fit in the heap. Run Java with -Xmx2g or more.", e);
    }
  }
}
