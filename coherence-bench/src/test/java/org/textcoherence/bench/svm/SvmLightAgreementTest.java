package org.textcoherence.bench.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.svm.SvmLight;
import org.textcoherence.svm.SvmRankerProvider;

/** Compares with the files that SVMlight 6.02 made, and prints the figures. */
@Tag("data")
class SvmLightAgreementTest {
  @Test
  void theImportedModelPredictsAsSvmLightDid() throws IOException {
    LinearModel model = SvmLight.readModel(file("model.txt"));
    List<SvmLight.Row> rows = SvmLight.readData(file("test.dat"));
    List<String> predictions = Files.readAllLines(file("predictions.txt"));
    assertThat(rows).isNotEmpty().hasSameSizeAs(predictions);
    double largest = 0;
    for (int i = 0; i < rows.size(); i++) {
      double error = model.score(rows.get(i).features()) - Double.parseDouble(predictions.get(i));
      largest = Math.max(largest, Math.abs(error));
    }
    System.out.println("Largest difference from SVMlight's predictions: " + largest);
    assertThat(largest).isLessThan(1e-4);
  }

  @Test
  void trainingFindsTheSameCostAndWeights() throws IOException {
    List<Preference> pairs = SvmLight.preferences(SvmLight.readData(file("train.dat")));
    SvmRankerProvider provider = new SvmRankerProvider();
    LinearModel ours = (LinearModel) provider.create(provider.defaults()).train(pairs, 1);
    LinearModel theirs = SvmLight.readModel(file("model.txt"));
    double cost = SvmLight.defaultCost(pairs);
    double cosine = ours.score(theirs.weights()) / length(ours) / length(theirs);
    System.out.println("C " + cost + ", length " + length(ours) + ", cosine " + cosine);
    assertThat(cost).isCloseTo(705.478, within(0.001));
    assertThat(length(ours)).isCloseTo(length(theirs), within(1.0));
    assertThat(cosine).isGreaterThan(0.99);
  }

  private static double length(LinearModel model) {
    return Math.sqrt(model.score(model.weights()));
  }

  private static Path file(String name) {
    String data = System.getProperty("coherence.data");
    assertThat(data).as("-Dcoherence.data=DIR").isNotNull();
    return Path.of(data, "svmlight", name);
  }
}
