package org.textcoherence.lsa;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ModelFileException;

/**
 * The spaces in the jar. Stored models refer to them, so a released one is never changed or
 * removed: a better space is added at the end, under the next name.
 */
final class BundledSpace {
  static final List<BundledSpace> ALL = List.of(new BundledSpace("prose-1"));

  private final String id;
  private @Nullable LsaSpace loaded;

  private BundledSpace(String id) {
    this.id = id;
  }

  static BundledSpace newest() {
    return ALL.get(ALL.size() - 1);
  }

  String id() {
    return id;
  }

  synchronized LsaSpace space() {
    if (loaded == null) {
      loaded = load();
    }
    return loaded;
  }

  private LsaSpace load() {
    try (InputStream in = BundledSpace.class.getResourceAsStream(id + ".lsa")) {
      if (in == null) {
        throw new ModelFileException(
            "The bundled LSA space "
                + id
                + " is missing. Keep the resources of coherence-core"
                + " when you repackage it");
      }
      return SpaceFile.open(in, id, Long.MAX_VALUE);
    } catch (IOException e) {
      throw SpaceFile.ENVELOPE.unreadable(id, e);
    }
  }
}
