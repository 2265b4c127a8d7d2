package org.textcoherence.spark;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModelCacheTest {
  private final ModelCache<Model> cache = new ModelCache<>(2, model -> model.open = false);
  private final List<Model> loaded = new ArrayList<>();

  private static final class Model {
    boolean open = true;
  }

  @Test
  void theLeastRecentlyUsedModelIsClosed() {
    List.of("a", "b", "a", "c").forEach(key -> use(key, false, () -> {}));

    assertThat(loaded).extracting(model -> model.open).containsExactly(true, false, true);
  }

  @Test
  void aModelIsClosedOnlyOnceItsRowIsDone() {
    use(
        "a",
        false,
        () -> {
          List.of("b", "c").forEach(key -> use(key, false, () -> {}));
          assertThat(loaded.get(0).open).isTrue();
        });

    assertThat(loaded).extracting(model -> model.open).containsExactly(false, true, true);
  }

  @Test
  void aTaskWithMoreModelsThanFitDoesNotLoadThemForEachRow() {
    List<String> keys = List.of("a", "b", "c");
    keys.forEach(key -> use(key, false, () -> {}));
    nCopies(10, keys).forEach(row -> row.forEach(key -> use(key, true, () -> {})));

    assertThat(loaded).hasSize(4);
  }

  private void use(String key, boolean again, Runnable work) {
    cache.use(
        key,
        again,
        this::load,
        model -> {
          work.run();
          return model;
        });
  }

  private Model load() {
    Model model = new Model();
    loaded.add(model);
    return model;
  }
}
