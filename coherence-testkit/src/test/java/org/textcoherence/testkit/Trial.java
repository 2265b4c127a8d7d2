package org.textcoherence.testkit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.List;
import net.jqwik.api.Property;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RoleAssigner;
import org.textcoherence.spi.Stage;

/** Runs a contract on a provider through the JUnit Platform, as a plugin's build would. */
record Trial(Class<?> contract, Provider<?> provider) {
  private static final ThreadLocal<Provider<?>> ON_TRIAL = new ThreadLocal<>();

  static List<Method> lawsOf(Class<?> contract) {
    return AnnotationSupport.findAnnotatedMethods(
        contract, Property.class, HierarchyTraversalMode.TOP_DOWN);
  }

  TestExecutionSummary allLaws() {
    return run(selectClass(contract));
  }

  TestExecutionSummary law(String name) {
    Method law = lawsOf(contract).stream().filter(m -> m.getName().equals(name)).findAny().get();
    return run(selectMethod(contract, law));
  }

  private TestExecutionSummary run(DiscoverySelector selector) {
    ON_TRIAL.set(provider);
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .filters(EngineFilter.includeEngines("jqwik"))
                .configurationParameter("jqwik.database", "target/jqwik-trials")
                .configurationParameter("jqwik.failures.after.default", "RANDOM_SEED")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .configurationParameter("jqwik.shrinking.default", "OFF")
                .build(),
            listener);
    return listener.getSummary();
  }

  @SuppressWarnings("unchecked")
  private static <S extends Stage> Provider<S> onTrial() {
    return (Provider<S>) ON_TRIAL.get();
  }

  static class OfParser extends ParserContract {
    @Override
    protected Provider<Parser> provider() {
      return onTrial();
    }
  }

  static class OfResolver extends CoreferenceResolverContract {
    @Override
    protected Provider<CoreferenceResolver> provider() {
      return onTrial();
    }
  }

  static class OfAssigner extends RoleAssignerContract {
    @Override
    protected Provider<RoleAssigner> provider() {
      return onTrial();
    }
  }

  static class OfExtractor extends FeatureExtractorContract {
    @Override
    protected Provider<FeatureExtractor> provider() {
      return onTrial();
    }
  }

  static class OfRanker extends RankerContract {
    @Override
    protected Provider<Ranker> provider() {
      return onTrial();
    }
  }
}
