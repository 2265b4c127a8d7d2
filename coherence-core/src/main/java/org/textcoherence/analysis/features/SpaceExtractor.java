package org.textcoherence.analysis.features;

import java.util.function.Function;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.lsa.SpaceSetting;
import org.textcoherence.spi.FeatureExtractor;

/** An extractor that reads an LSA space, and pins it in the model. */
public abstract class SpaceExtractor extends ProseExtractor {
  private final SpaceSetting setting;
  private final Function<SpaceSetting, FeatureExtractor> inSpace;

  protected SpaceExtractor(SpaceSetting setting, Function<SpaceSetting, FeatureExtractor> inSpace) {
    this.setting = setting;
    this.inSpace = inSpace;
  }

  protected final LsaSpace space() {
    return setting.space();
  }

  @Override
  public final byte[] payload() {
    return setting.payload();
  }

  @Override
  public final FeatureExtractor restore(byte[] payload) {
    SpaceSetting restored = setting.restore(payload);
    return restored.equals(setting) ? this : inSpace.apply(restored);
  }
}
