package org.textcoherence.analysis.features;

import java.util.Locale;
import net.jqwik.api.Group;
import net.jqwik.api.PropertyDefaults;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;
import org.textcoherence.testkit.FeatureExtractorContract;

@PropertyDefaults(tries = 25)
class ExtractorContractsTest {
  abstract static class Named extends FeatureExtractorContract {
    @Override
    protected FeatureExtractorProvider provider() {
      String id = getClass().getSimpleName().toLowerCase(Locale.ROOT);
      return (FeatureExtractorProvider)
          Providers.discover().find(StageKind.FEATURES, id).provider();
    }
  }

  @Group
  class Grid extends Named {}

  @Group
  class Graph extends Named {}

  @Group
  class Mentions extends Named {}

  @Group
  class Pronouns extends Named {}

  @Group
  class Connectives extends Named {}

  @Group
  class Tense extends Named {}

  @Group
  class Overlap extends Named {}

  @Group
  class Topic extends Named {}

  @Group
  class Redundancy extends Named {}

  @Group
  class Wording extends Named {}

  @Group
  class Shape extends Named {}

  @Group
  class Subjects extends Named {}

  @Group
  class Length extends Named {}

  @Group
  class Position extends Named {}

  @Group
  class Pairs extends Named {}

  @Group
  @PropertyDefaults(tries = 10)
  class Flow extends Named {}

  @Group
  @PropertyDefaults(tries = 10)
  class Focus extends Named {}

  @Group
  @PropertyDefaults(tries = 10)
  class Health extends Named {}
}
