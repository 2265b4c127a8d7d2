package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Stage;

/**
 * The laws of every stage. Its provider has a well-formed id and description, is found by {@link
 * ServiceLoader} and refuses a bad setting clearly. The stage gives the same result on every call,
 * from every instance, in every locale and on many threads, and can be closed twice.
 *
 * <p>Extend one of the five subclasses. A law runs on 50 inputs; for a slow stage, put {@code
 * PropertyDefaults(tries = 10)} on your class.
 *
 * @param <S> the kind of stage
 */
@PropertyDefaults(tries = 50)
public abstract class StageContract<S extends Stage> {
  private static final int THREADS = 4;

  // jqwik makes a new instance for each law, and a stage may take long to load its models.
  private static final Map<Class<?>, Stage> STAGES = new ConcurrentHashMap<>();

  private final Class<S> stageType;
  private final Class<? extends Provider<S>> service;

  StageContract(Class<S> stageType, Class<? extends Provider<S>> service) {
    this.stageType = stageType;
    this.service = service;
  }

  /** Returns the provider under test. */
  protected abstract Provider<S> provider();

  /** Returns the settings that override the provider's defaults: none, unless you say so. */
  protected Settings settings() {
    return Settings.none();
  }

  /** Returns the stage under test, which all laws share. Do not close it. */
  protected final S stage() {
    return stageType.cast(STAGES.computeIfAbsent(getClass(), unused -> create(settings())));
  }

  /** Returns uses of the stage, each with a result that has {@code equals}. */
  abstract Arbitrary<Call<S>> calls();

  @Provide
  Arbitrary<List<Call<S>>> batches() {
    return calls().list().ofSize(6);
  }

  @AfterContainer
  static void closeStages() {
    List<Stage> open = List.copyOf(STAGES.values());
    STAGES.clear();
    open.forEach(Stage::close);
  }

  @Example
  void hasAShortLowerCaseId() {
    String id = provider().id();
    require(
        id.matches("[a-z][a-z0-9._-]{0,39}"),
        "Make id() a short lower-case name of letters, digits and hyphens, such as my-stage.",
        id);
  }

  @Example
  void isDescribedInOneLine() {
    String description = provider().description();
    require(description.lines().count() <= 1, "Make description() one line.", description);
  }

  @Example
  void declaresItsLanguages() {
    Set<String> languages = stage().languages();
    require(
        languages.equals(Stage.ANY_LANGUAGE)
            || (!languages.isEmpty()
                && languages.stream().allMatch(code -> code.matches("[a-z]{2,3}"))),
        "Make languages() a set of lower-case ISO 639 codes, such as en, or Stage.ANY_LANGUAGE.",
        languages);
  }

  @Example
  void isTheOnlyServiceWithItsId() {
    Class<?> type = provider().getClass();
    List<String> found =
        ServiceLoader.load(service, type.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .filter(other -> other.id().equals(provider().id()))
            .map(other -> other.getClass().getName())
            .toList();
    require(
        found.contains(type.getName()),
        "ServiceLoader does not find the provider. Make it public, with a public constructor"
            + " without arguments, and add the line "
            + type.getName()
            + " to META-INF/services/"
            + service.getName(),
        found);
    require(found.size() == 1, "Another provider has this id. Choose another id.", found);
  }

  @Example
  void refusesABadSettingClearly() {
    for (String key : provider().defaults().asMap().keySet()) {
      returning(
          () -> accepts(settings().with(key, "no such value")),
          "A bad value of '"
              + key
              + "' must give a ConfigurationException. Read it with a getter of Settings.");
    }
  }

  @Property(seed = SEED, tries = 1, shrinking = ShrinkingMode.OFF)
  void instancesAgreeAndCloseIndependently(@ForAll("batches") List<Call<S>> calls) {
    List<Object> expected = results(stage(), calls);
    S other = create(settings());
    requireEqual(
        expected,
        results(other, calls),
        "Two stages with the same settings disagree. Seed all randomness, and sort what you take"
            + " from a hash table.");
    other.close();
    returning(
        () -> {
          other.close();
          return other;
        },
        "Make a second close() harmless.");
    String fix = "Closing one stage broke another. Close only what the stage itself holds.";
    requireEqual(expected, returning(() -> results(stage(), calls), fix), fix);
  }

  @Property(seed = SEED, tries = 5, shrinking = ShrinkingMode.OFF)
  void forgetsEarlierCalls(@ForAll("batches") List<Call<S>> calls) {
    requireEqual(
        results(stage(), calls),
        results(stage(), calls),
        "The same input gave two results. Keep no state between calls, and seed all randomness.");
  }

  @Property(seed = SEED, tries = 5, shrinking = ShrinkingMode.OFF)
  void ignoresTheDefaultLocale(@ForAll("batches") List<Call<S>> calls) {
    requireEqual(
        inLocale(Locale.ROOT, calls),
        inLocale(Locale.forLanguageTag("tr-TR"), calls),
        "The result changed in a Turkish locale. Pass Locale.ROOT to toLowerCase and format.");
  }

  @Property(seed = SEED, tries = 5, shrinking = ShrinkingMode.OFF)
  void isThreadSafe(@ForAll("batches") List<Call<S>> calls) {
    S stage = stage();
    List<Object> expected = results(stage, calls);
    Phaser start = new Phaser(THREADS);
    Supplier<List<Object>> task =
        () -> {
          start.arriveAndAwaitAdvance();
          return results(stage, calls);
        };
    String fix = "The stage is not thread-safe. Keep a call's work in local variables.";
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      Stream.generate(() -> CompletableFuture.supplyAsync(task, pool))
          .limit(THREADS)
          .toList()
          .forEach(result -> requireEqual(expected, returning(result::join, fix), fix));
    } finally {
      pool.shutdownNow();
    }
  }

  private S create(Settings overrides) {
    Provider<S> provider = provider();
    return provider.create(provider.defaults().with(overrides));
  }

  private boolean accepts(Settings overrides) {
    try {
      create(overrides).close();
      return true;
    } catch (CoherenceException refusal) {
      return false;
    }
  }

  private List<Object> inLocale(Locale locale, List<Call<S>> calls) {
    S stage = stage();
    Locale before = Locale.getDefault();
    Locale.setDefault(locale);
    try {
      return results(stage, calls);
    } finally {
      Locale.setDefault(before);
    }
  }

  private List<Object> results(S stage, List<Call<S>> calls) {
    return calls.stream().map(call -> call.result().apply(stage)).toList();
  }

  /** One use of a stage, shown as its input. */
  record Call<S>(Object input, Function<S, Object> result) {
    @Override
    public String toString() {
      return input.toString();
    }
  }
}
