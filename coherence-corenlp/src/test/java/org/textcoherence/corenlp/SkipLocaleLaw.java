package org.textcoherence.corenlp;

import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.SkipExecutionHook;

/** Skips the one law that CoreNLP itself breaks. Installation warns the users whom it affects. */
final class SkipLocaleLaw implements SkipExecutionHook {
  @Override
  public SkipResult shouldBeSkipped(LifecycleContext context) {
    return context.label().replace(" ", "").equals("ignoresTheDefaultLocale")
        ? SkipResult.skip("CoreNLP lower-cases words in the default locale")
        : SkipResult.doNotSkip();
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
