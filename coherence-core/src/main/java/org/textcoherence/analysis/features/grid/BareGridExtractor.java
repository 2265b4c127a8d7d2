package org.textcoherence.analysis.features.grid;

import java.util.Optional;
import java.util.Set;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Layer;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.support.storage.BinaryReader;

/** An extractor that reads only the grid, and whose payload starts with its settings. */
abstract class BareGridExtractor implements FeatureExtractor {
  @Override
  public final Set<Layer> needs() {
    return Set.of();
  }

  @Override
  public final Set<String> languages() {
    return ANY_LANGUAGE;
  }

  @Override
  public final Optional<String> whyUndefined(Analysis analysis) {
    return ProseExtractor.whyNoEntity(analysis);
  }

  /** Other settings give other features, which the weights would silently ignore. */
  static BinaryReader readSettings(byte[] payload, String current) {
    BinaryReader in = new BinaryReader(payload, "The model");
    String trained = in.readString();
    if (!trained.equals(current)) {
      throw new ModelFileException(
          "The model was trained with "
              + trained
              + " and cannot score with "
              + current
              + ". Leave those settings as they are, or train a model with them");
    }
    return in;
  }
}
