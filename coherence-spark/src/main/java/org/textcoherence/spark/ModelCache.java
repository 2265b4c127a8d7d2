package org.textcoherence.spark;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the most recently used models, and closes each of the others once no row is using it. A
 * library's cache would close a model under a running task.
 */
final class ModelCache<M> {
  private final Map<Object, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final Consumer<M> closer;
  private int capacity;

  ModelCache(int capacity, Consumer<M> closer) {
    this.closer = closer;
    this.capacity = capacity;
  }

  /**
   * Does work with a model, which is loaded unless it is here.
   *
   * @param again whether the task has used this model before
   */
  <T> T use(Object key, boolean again, Supplier<M> loader, Function<M, T> work) {
    Entry entry = acquire(key, again);
    try {
      return work.apply(entry.get(loader));
    } finally {
      release(entry);
    }
  }

  private synchronized Entry acquire(Object key, boolean again) {
    if (again && !entries.containsKey(key)) {
      // The running tasks need more models than fit, and would load them for every row.
      capacity++;
    }
    Entry entry = entries.computeIfAbsent(key, unused -> new Entry());
    entry.users++;
    return entry;
  }

  private synchronized void release(Entry used) {
    used.users--;
    Iterator<Entry> oldestFirst = entries.values().iterator();
    for (int excess = entries.size() - capacity; excess > 0; excess--) {
      Entry entry = oldestFirst.next();
      if (entry.users == 0) {
        oldestFirst.remove();
        entry.close();
      }
    }
  }

  /** Loads under a lock of its own, so that the other models go on working. */
  private final class Entry {
    int users;
    private @Nullable M model;

    synchronized M get(Supplier<M> loader) {
      if (model == null) {
        model = loader.get();
      }
      return model;
    }

    synchronized void close() {
      if (model != null) {
        closer.accept(model);
      }
    }
  }
}
