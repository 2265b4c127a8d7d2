package org.textcoherence.testkit;

import static org.textcoherence.testkit.Fault.ofAssigner;
import static org.textcoherence.testkit.Fault.ofProvider;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.RoleAssigner;

/** Faults that any kind of stage can have, shown on role assigners. */
final class CommonFaults {
  private static final String INSTANCES = "instancesAgreeAndCloseIndependently";

  private CommonFaults() {}

  static List<Fault> ofProviders() {
    return List.of(
        ofProvider(
            "hasAShortLowerCaseId",
            "lower-case name",
            new Sound.Assigners() {
              @Override
              public String id() {
                return "My Roles";
              }
            }),
        ofProvider(
            "isDescribedInOneLine",
            "one line",
            new Sound.Assigners() {
              @Override
              public String description() {
                return "One\nand two";
              }
            }),
        ofProvider(
            "isTheOnlyServiceWithItsId",
            "META-INF/services/org.textcoherence.spi.RoleAssignerProvider",
            new Sound.Assigners() {}),
        ofProvider("isTheOnlyServiceWithItsId", "Choose another id", new Sound.Twin()),
        ofProvider(
            "refusesABadSettingClearly",
            "'size' must give a ConfigurationException",
            creating(settings -> always(Role.values()[Integer.parseInt(settings.text("size"))]))));
  }

  static List<Fault> ofStages() {
    AtomicInteger count = new AtomicInteger();
    AtomicBoolean shared = new AtomicBoolean();
    AtomicReference<Thread> owner = new AtomicReference<>();
    return List.of(
        ofProvider(
            INSTANCES,
            "Seed all randomness",
            creating(settings -> always(Role.values()[count.incrementAndGet() % 2]))),
        ofProvider(INSTANCES, "second close()", creating(settings -> new ClosesOnce())),
        ofProvider(INSTANCES, "Closing one stage", creating(settings -> new Shares(shared))),
        ofAssigner(
            "forgetsEarlierCalls",
            "Keep no state",
            sentence -> Collections.nCopies(count.incrementAndGet(), Role.OTHER)),
        ofAssigner(
            "ignoresTheDefaultLocale",
            "Locale.ROOT",
            sentence -> List.of("I".toLowerCase().equals("i") ? Role.SUBJECT : Role.OTHER)),
        ofAssigner(
            "isThreadSafe",
            "not thread-safe",
            sentence -> {
              owner.compareAndSet(null, Thread.currentThread());
              return List.of(owner.get() == Thread.currentThread() ? Role.SUBJECT : Role.OTHER);
            }));
  }

  private static RoleAssigner always(Role role) {
    return sentence -> Collections.nCopies(sentence.size(), role);
  }

  private static Provider<RoleAssigner> creating(Function<Settings, RoleAssigner> factory) {
    return new Sound.Assigners() {
      @Override
      public Settings defaults() {
        return Settings.of("size", 1);
      }

      @Override
      public RoleAssigner create(Settings settings) {
        return factory.apply(settings);
      }
    };
  }

  private static final class ClosesOnce implements RoleAssigner {
    private boolean closed;

    @Override
    public List<Role> assign(Sentence sentence) {
      return Sound.shortWordsAreSubjects(sentence);
    }

    @Override
    public void close() {
      if (closed) {
        throw new IllegalStateException("Already closed");
      }
      closed = true;
    }
  }

  private record Shares(AtomicBoolean closed) implements RoleAssigner {
    @Override
    public List<Role> assign(Sentence sentence) {
      return closed.get() ? List.of() : Sound.shortWordsAreSubjects(sentence);
    }

    @Override
    public void close() {
      closed.set(true);
    }
  }
}
